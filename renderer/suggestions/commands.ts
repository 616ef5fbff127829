import type { Segment } from '../../electron/workbench/api.ts';
import type { Command } from '../commands/command.ts';
import { replaceAll, undoCorrection } from '../editor/prose/edits.ts';
import type { Session } from '../editor/session.svelte.ts';
import Alternatives from './Alternatives.svelte';
import { ghostOf } from './ghost.ts';
import { firstWord } from './rest.ts';
import { selectWord } from './word.ts';

/** The ghost text, or a waiting suggestion, which is the completion of nothing. */
function offered({ editor }: Session): Segment {
  if (!editor) return [];
  return editor.givesWay ? editor.content : ghostOf(editor.state);
}

/** Also while nothing is offered: a Tab that came too soon would land on a button, which the next space would press. */
const isTyping = ({ editor }: Session): boolean => editor?.focused === true;

export const SUGGESTION_COMMANDS = {
  'take-word': {
    title: 'Take the next word of the completion',
    shortcut: 'Tab',
    repeats: true,
    scope: 'segment',
    when: isTyping,
    run: (session) => session.editor?.insert(firstWord(offered(session))),
  },
  'take-completion': {
    title: 'Take the whole completion',
    shortcut: 'Shift+Tab',
    scope: 'segment',
    when: isTyping,
    run: (session) => session.editor?.insert(offered(session)),
  },
  alternatives: {
    title: 'Alternatives for this word…',
    menu: 'segment',
    shortcut: 'Mod+D',
    scope: 'project',
    async run(session, app) {
      await session.idle();
      const { row, editor, project } = session;
      if (app.screen !== 'editor' || !row || !editor || row.locked) return;
      editor.apply(selectWord);
      app.open(Alternatives, { editor, segmentId: row.id, language: project.to });
    },
  },
  'take-suggestion': {
    title: 'Take suggestion',
    menu: 'segment',
    shortcut: 'Mod+Shift+M',
    scope: 'segment',
    run: ({ row, editor }) =>
      row?.suggestion && editor?.apply(replaceAll(row.suggestion.target, row.suggestion.edits)),
  },
  'undo-correction': {
    title: 'Undo glossary correction',
    menu: 'segment',
    shortcut: 'Mod+Shift+G',
    scope: 'segment',
    run: ({ editor }) => editor?.apply(undoCorrection()),
  },
} satisfies Record<string, Command>;
