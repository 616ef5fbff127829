import { TextSelection, type Command } from 'prosemirror-state';

const words = new Intl.Segmenter(undefined, { granularity: 'word' });

/** With nothing selected, selects the word at the caret. */
export const selectWord: Command = (state, dispatch) => {
  const { doc, selection } = state;
  if (!selection.empty) return true;
  // A tag counts as one character, as it does in the document.
  const word = [...words.segment(doc.textBetween(0, doc.content.size, '', '\ufffc'))].findLast(
    ({ isWordLike, index, segment }) =>
      isWordLike && index <= selection.from && selection.from <= index + segment.length,
  );
  if (word)
    dispatch?.(
      state.tr.setSelection(TextSelection.create(doc, word.index, word.index + word.segment.length)),
    );
  return word !== undefined;
};
