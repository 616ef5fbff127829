import type { Command } from '../commands/command.ts';
import { replaceAll, undoCorrection } from '../editor/prose/edits.ts';

export const SUGGESTION_COMMANDS = {
  'take-suggestion': {
    title: 'Take suggestion',
    shortcut: 'Mod+Shift+M',
    scope: 'segment',
    run: ({ row, editor }) =>
      row?.suggestion && editor?.apply(replaceAll(row.suggestion.target, row.suggestion.edits)),
  },
  'undo-correction': {
    title: 'Undo glossary correction',
    shortcut: 'Mod+Shift+G',
    scope: 'segment',
    run: ({ editor }) => editor?.apply(undoCorrection()),
  },
} satisfies Record<string, Command>;
