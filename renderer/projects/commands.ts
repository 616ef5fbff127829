import { tick } from 'svelte';
import { chooseDocuments } from '../app/files.ts';
import type { Command } from '../commands/command.ts';
import { preview } from '../preview/state.svelte.ts';
import Analysis from './Analysis.svelte';
import Pretranslate from './Pretranslate.svelte';
import ProjectSettings from './ProjectSettings.svelte';
import { chooseVersion } from './versions.ts';

export const PROJECT_COMMANDS = {
  'open-documents': {
    title: 'Open documents…',
    menu: 'file',
    shortcut: 'Mod+O',
    scope: 'app',
    run: chooseDocuments,
  },
  'new-version': {
    title: 'Take in a new version of this file…',
    menu: 'file',
    scope: 'project',
    run(session, app) {
      const file = session.project.documents.find(({ id }) => id === session.row?.position.documentId);
      return file
        ? chooseVersion(app, session, file)
        : app.notices.tell('Go to a segment of the file first.');
    },
  },
  'project-settings': {
    title: 'Project settings: memory, suggestions and learning…',
    menu: 'file',
    scope: 'project',
    run: ({ project }, app) => app.open(ProjectSettings, { project }),
  },
  pretranslate: {
    title: 'Pre-translate…',
    scope: 'project',
    run: (session, app) => app.open(Pretranslate, { session }),
  },
  analyse: {
    title: 'Analyse for a quote: word count and matches…',
    scope: 'project',
    run: ({ project }, app) => app.open(Analysis, { project }),
  },
  preview: {
    title: 'Show or hide the preview',
    menu: 'view',
    shortcut: 'Mod+P',
    scope: 'project',
    async run(session) {
      preview.shown = !preview.shown;
      if (document.activeElement?.closest('[aria-label=Preview]')) session.editor?.focus();
      await tick();
      if (session.row) session.reveal?.(session.row.position);
    },
  },
} satisfies Record<string, Command>;
