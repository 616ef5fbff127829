import { deleteSelection, selectAll } from 'prosemirror-commands';
import { TextSelection, type Command, type EditorState } from 'prosemirror-state';

/** Where a key takes the caret. */
type Motion = (state: EditorState) => number;

const start: Motion = () => 0;
const end: Motion = ({ doc }) => doc.content.size;

function step(granularity: 'grapheme' | 'word', forwards: boolean): Motion {
  return ({ doc, selection: { head } }) => {
    const text = doc.textBetween(0, doc.content.size, '', '\ufffc');
    const stops = [...new Intl.Segmenter(undefined, { granularity }).segment(text)]
      .filter(({ isWordLike }) => isWordLike !== false)
      .map(({ index }) => index);
    return forwards
      ? (stops.find((stop) => stop > head) ?? text.length)
      : (stops.findLast((stop) => stop < head) ?? 0);
  };
}

function select(motion: Motion, extend: boolean): Command {
  return (state, dispatch) => {
    const head = motion(state);
    dispatch?.(
      state.tr.setSelection(TextSelection.create(state.doc, extend ? state.selection.anchor : head, head)),
    );
    return true;
  };
}

function erase(motion: Motion): Command {
  return (state, dispatch) => {
    if (deleteSelection(state, dispatch)) return true;
    const [from, to] = [state.selection.head, motion(state)].sort((a, b) => a - b);
    dispatch?.(state.tr.delete(from, to));
    return true;
  };
}

const MOTIONS: Record<string, Motion> = {
  Home: start,
  End: end,
  ArrowLeft: step('grapheme', false),
  ArrowRight: step('grapheme', true),
  'Mod+ArrowLeft': step('word', false),
  'Mod+ArrowRight': step('word', true),
};

/** The editing keys that the browser would have handled, had they not been pressed between two segments. */
export const HELD_KEYS = new Map<string, Command>([
  ['Backspace', erase(MOTIONS.ArrowLeft)],
  ['Delete', erase(MOTIONS.ArrowRight)],
  ['Mod+Backspace', erase(MOTIONS['Mod+ArrowLeft'])],
  ['Mod+Delete', erase(MOTIONS['Mod+ArrowRight'])],
  ['Mod+A', selectAll],
  ...Object.entries(MOTIONS).flatMap(([key, motion]): [string, Command][] => [
    [key, select(motion, false)],
    [key.replace(/\w+$/, 'Shift+$&'), select(motion, true)],
  ]),
]);
