import type { Command } from '../commands/command.ts';

function character(text: string, title: string, shortcut: string): Command {
  return { title, menu: 'edit', shortcut, scope: 'segment', run: ({ editor }) => editor?.insert([text]) };
}

export const TYPOGRAPHY_COMMANDS = {
  'insert-fixed-space': character('\u00a0', 'Insert non-breaking space', 'Mod+Shift+Space'),
  'insert-fixed-hyphen': character('\u2011', 'Insert non-breaking hyphen', 'Mod+Shift+-'),
} satisfies Record<string, Command>;
