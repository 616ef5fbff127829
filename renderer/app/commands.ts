import type { Command } from '../commands/command.ts';
import type { Settings } from '../../electron/workbench/api.ts';
import Palette from '../commands/Palette.svelte';

function theme(name: Settings['theme'], title: string): Command {
  return { title, scope: 'app', run: async (app) => void (await app.api.changeSettings({ theme: name })) };
}

export const APP_COMMANDS = {
  'show-projects': {
    title: 'Go to Projects',
    shortcut: 'Mod+1',
    scope: 'app',
    run: (app) => app.show('projects'),
  },
  'show-editor': {
    title: 'Go to Editor',
    shortcut: 'Mod+2',
    scope: 'project',
    run: (_, app) => app.show('editor'),
  },
  'show-models': {
    title: 'Go to Models',
    shortcut: 'Mod+3',
    scope: 'app',
    run: (app) => app.show('models'),
  },
  'show-memory': {
    title: 'Go to Memory',
    shortcut: 'Mod+4',
    scope: 'app',
    run: (app) => app.show('memory'),
  },
  'show-glossary': {
    title: 'Go to Glossary',
    shortcut: 'Mod+5',
    scope: 'app',
    run: (app) => app.show('glossary'),
  },
  'show-shortcuts': {
    title: 'Commands',
    shortcut: 'Mod+K',
    scope: 'app',
    run: (app) => app.open(Palette, {}),
  },
  'theme-light': theme('light', 'Use the light theme'),
  'theme-dark': theme('dark', 'Use the dark theme'),
  'theme-system': theme('system', 'Follow the system’s theme'),
} satisfies Record<string, Command>;
