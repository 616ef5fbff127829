import type { Settings } from '../../electron/workbench/api.ts';
import type { Command } from '../commands/command.ts';
import Palette from '../commands/Palette.svelte';
import ShortcutSheet from '../commands/ShortcutSheet.svelte';
import { resized } from '../settings/text-size.ts';
import type { Screen } from './app.svelte.ts';
import { moveRegion } from './regions.ts';

function screen(name: Screen, title: string, shortcut: string): Command {
  return { title, menu: 'go', shortcut, scope: 'app', run: (app) => app.show(name) };
}

function setting(title: string, change: (now: Settings) => Partial<Settings>): Command {
  return {
    title,
    menu: 'view',
    scope: 'app',
    run: async (app) => void (await app.api.changeSettings(change(app.settings))),
  };
}

export const APP_COMMANDS = {
  'show-projects': screen('projects', 'Go to Projects', 'Mod+1'),
  'show-editor': {
    title: 'Go to Editor',
    menu: 'go',
    shortcut: 'Mod+2',
    scope: 'project',
    run: (_, app) => app.show('editor'),
  },
  'show-models': screen('models', 'Go to Models', 'Mod+3'),
  'show-memory': screen('memory', 'Go to Memory', 'Mod+4'),
  'show-glossary': screen('glossary', 'Go to Glossary', 'Mod+5'),
  'show-settings': screen('settings', 'Go to Settings', 'Mod+,'),
  'next-region': {
    title: 'Next part of the window',
    menu: 'go',
    shortcut: 'F6',
    scope: 'app',
    run: (app) => moveRegion(app, 1),
  },
  'previous-region': {
    title: 'Previous part of the window',
    menu: 'go',
    shortcut: 'Shift+F6',
    scope: 'app',
    run: (app) => moveRegion(app, -1),
  },
  'show-commands': {
    title: 'Find a command…',
    menu: 'help',
    shortcut: 'Mod+K',
    scope: 'app',
    run: (app) => app.open(Palette, {}),
  },
  'show-shortcuts': {
    title: 'Keyboard shortcuts',
    menu: 'help',
    shortcut: 'F1',
    scope: 'app',
    run: (app) => app.open(ShortcutSheet, {}),
  },
  'show-spaces': {
    ...setting('Show or hide white space', ({ showSpaces }) => ({ showSpaces: !showSpaces })),
    shortcut: 'Mod+Shift+8',
  },
  'larger-text': setting('Larger font', (now) => resized(now, 1)),
  'smaller-text': setting('Smaller font', (now) => resized(now, -1)),
  'theme-light': setting('Use the light theme', () => ({ theme: 'light' })),
  'theme-dark': setting('Use the dark theme', () => ({ theme: 'dark' })),
  'theme-system': setting('Follow the system’s theme', () => ({ theme: 'system' })),
} satisfies Record<string, Command>;
