import type { Command } from '../commands/command.ts';
import { insertNextTag, replaceAll } from './prose/edits.ts';

export const EDITING_COMMANDS = {
  confirm: {
    title: 'Confirm and go on',
    shortcut: 'Mod+Enter',
    scope: 'segment',
    run: (session) => session.confirm(),
  },
  next: {
    title: 'Next segment',
    shortcut: 'Mod+ArrowDown',
    repeats: true,
    scope: 'segment',
    run: (session) => session.goToNumber(session.number + 1),
  },
  previous: {
    title: 'Previous segment',
    shortcut: 'Mod+ArrowUp',
    repeats: true,
    scope: 'segment',
    run: (session) => session.goToNumber(session.number - 1),
  },
  'next-unconfirmed': {
    title: 'Next unconfirmed segment',
    shortcut: 'Mod+U',
    scope: 'segment',
    run: (session) => session.goToUnconfirmed(),
  },
  first: {
    title: 'First segment',
    shortcut: 'Mod+Home',
    scope: 'segment',
    run: (session) => session.goToNumber(1),
  },
  last: {
    title: 'Last segment',
    shortcut: 'Mod+End',
    scope: 'segment',
    run: (session) => session.goToNumber(session.outline.segments),
  },
  'copy-source': {
    title: 'Copy source',
    shortcut: 'Mod+Shift+S',
    scope: 'segment',
    run: ({ row, editor }) => row && editor?.apply(replaceAll(row.source)),
  },
  'insert-tag': {
    title: 'Insert next tag',
    shortcut: 'Mod+T',
    scope: 'segment',
    run: ({ row, editor }) => row && editor?.apply(insertNextTag(row.source)),
  },
} satisfies Record<string, Command>;
