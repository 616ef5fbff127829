import type { Command } from '../commands/command.ts';
import { chooseDocuments } from '../app/files.ts';
import ProjectSettings from './ProjectSettings.svelte';

export const PROJECT_COMMANDS = {
  'open-documents': { title: 'Open documents…', shortcut: 'Mod+O', scope: 'app', run: chooseDocuments },
  'project-settings': {
    title: 'Project settings: memory, suggestions and learning…',
    scope: 'project',
    run: ({ project }, app) => app.open(ProjectSettings, { project }),
  },
} satisfies Record<string, Command>;
