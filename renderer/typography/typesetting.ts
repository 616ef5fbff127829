import { closeHistory, isHistoryTransaction, undo } from 'prosemirror-history';
import { Plugin, PluginKey, type Transaction } from 'prosemirror-state';
import { PAIRED_TAG, typeset, type Punctuation } from './typeset.ts';

/** Whether the last thing that happened was a replacement. */
const JUST_SET = new PluginKey<boolean>();

/** The character that a transaction typed before the caret, outside an input method, if that is all that it put in. */
function typedBy(tr: Transaction): string | undefined {
  if (isHistoryTransaction(tr) || tr.getMeta('composition') !== undefined || tr.getMeta(JUST_SET))
    return undefined;
  const { empty, head } = tr.selection;
  let isTyped = false;
  tr.mapping.maps.at(-1)?.forEach((_from, _to, start, end) => (isTyped = start === head - 1 && end === head));
  return empty && isTyped ? tr.doc.textBetween(head - 1, head) : undefined;
}

/**
 * Replaces straight marks as a step of its own after the typing, so that Undo or Backspace gives them back, and so that
 * keys which waited between two segments are treated like any others.
 */
export function typesetting(punctuation: () => Punctuation | undefined): Plugin {
  return new Plugin({
    key: JUST_SET,
    state: {
      init: () => false,
      apply: (tr, was) => tr.getMeta(JUST_SET) ?? (was && !tr.docChanged && !tr.selectionSet),
    },
    appendTransaction([tr], previous, state) {
      const typed = tr.doc === state.doc && typedBy(tr);
      const style = typed && punctuation();
      if (!style) return null;
      const { head } = state.selection;
      const before = state.doc.textBetween(0, head - 1, '', ({ attrs }) =>
        attrs.kind === 'open' || attrs.kind === 'close' ? PAIRED_TAG : '\ufffc',
      );
      const change = typeset(before, typed, style, JUST_SET.getState(previous) === true);
      if (!change) return null;
      return closeHistory(state.tr.insertText(change.text, head - 1 - change.erase, head)).setMeta(
        JUST_SET,
        true,
      );
    },
    props: {
      handleKeyDown: ({ state, dispatch }, { key, ctrlKey, altKey, metaKey }) =>
        key === 'Backspace' &&
        !(ctrlKey || altKey || metaKey) &&
        !!JUST_SET.getState(state) &&
        undo(state, dispatch),
    },
  });
}
