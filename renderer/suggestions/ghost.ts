import { Plugin, PluginKey, type Command, type EditorState } from 'prosemirror-state';
import { Decoration, DecorationSet, type EditorView } from 'prosemirror-view';
import type { Segment } from '../../electron/workbench/api.ts';
import { toFragment, toSegment } from '../editor/prose/schema.ts';
import { isText, tagLabel } from '../editor/runs.ts';
import { restAfter } from './rest.ts';
import './suggestions.css';

export interface Completer {
  /** Whole targets that the typing may be following. Undefined while ghost text is turned off. */
  known(): Segment[] | undefined;
  complete(typed: Segment, brief: boolean): Promise<{ rest: Segment; cut: boolean } | null>;
}

interface Ghost {
  /** What was typed and its completion. Typing that follows it needs no new one. */
  readonly whole?: Segment;
  readonly rest: Segment;
  /** Whether the model has yet to be asked about the text as it stands. */
  readonly due: boolean;
  /** An input method is in mid-word. The ghost is hidden but left in place, as moving it could end the composition. */
  readonly composing?: boolean;
}

const NONE: Ghost = { rest: [], due: false };
const KEY = new PluginKey<Ghost>('ghost');

const isAtEnd = ({ selection, doc }: EditorState): boolean => selection.from === doc.content.size;
const contentOf = (state: EditorState): Segment => toSegment(state.doc.content);

/** The completion on show. */
export function ghostOf(state: EditorState): Segment {
  const { rest, composing } = KEY.getState(state) ?? NONE;
  return isAtEnd(state) && !composing ? rest : [];
}

const dismiss: Command = (state, dispatch) => {
  if (ghostOf(state).length === 0) return false;
  dispatch?.(state.tr.setMeta(KEY, NONE));
  return true;
};

/** Shows after the caret how the sentence may go on. It is never part of the target until it is taken. */
export function ghostText(completer: Completer): Plugin<Ghost> {
  function follow(state: EditorState, whole: Segment | undefined): Ghost {
    const known = isAtEnd(state) ? completer.known() : undefined;
    if (!known) return NONE;
    const typed = contentOf(state);
    for (const candidate of whole ? [whole, ...known] : known) {
      const rest = restAfter(typed, candidate);
      if (rest && (rest.length > 0 || candidate !== whole)) return { whole: candidate, rest, due: false };
    }
    return { rest: [], due: true };
  }

  /** First for a few words, which come sooner, and then for the whole sentence. */
  async function ask(view: EditorView, asking: { latest?: object }): Promise<void> {
    const turn = (asking.latest = {});
    const typed = contentOf(view.state);
    for (const brief of [true, false]) {
      const completion = await completer.complete(typed, brief);
      if (!completion || asking.latest !== turn || view.isDestroyed || view.composing) return;
      if (KEY.getState(view.state) === NONE) return;
      const whole = toSegment(toFragment([...typed, ...completion.rest]));
      const rest = restAfter(contentOf(view.state), whole);
      if (!rest) return;
      view.dispatch(view.state.tr.setMeta(KEY, { whole, rest, due: false }));
      if (!completion.cut) return;
    }
  }

  return new Plugin<Ghost>({
    key: KEY,
    state: {
      init: () => NONE,
      apply(tr, ghost, _, state) {
        const set = tr.getMeta(KEY) as Ghost | 'composed' | undefined;
        if (typeof set === 'object') return set;
        if (!set && ghost.composing) return ghost;
        return set || tr.docChanged ? follow(state, ghost.whole) : ghost;
      },
    },
    view() {
      const asking = {};
      return {
        update(view, before) {
          const ghost = KEY.getState(view.state);
          if (ghost?.due && !ghost.composing && ghost !== KEY.getState(before)) void ask(view, asking);
        },
      };
    },
    props: {
      attributes: (state): Record<string, string> =>
        KEY.getState(state)?.composing ? { 'data-composing': '' } : {},
      decorations(state) {
        const { rest } = KEY.getState(state) ?? NONE;
        if (rest.length === 0 || !isAtEnd(state)) return null;
        const spec = { side: 1, key: JSON.stringify(rest), ignoreSelection: true, marks: [] };
        return DecorationSet.create(state.doc, [
          Decoration.widget(state.doc.content.size, () => draw(rest), spec),
        ]);
      },
      handleKeyDown: (view, { key }) => key === 'Escape' && dismiss(view.state, view.dispatch),
      handleDOMEvents: {
        compositionstart(view) {
          view.dispatch(view.state.tr.setMeta(KEY, { ...KEY.getState(view.state), composing: true }));
        },
        // ProseMirror reads the composed text just after this event.
        compositionend(view) {
          setTimeout(
            () => view.isDestroyed || view.composing || view.dispatch(view.state.tr.setMeta(KEY, 'composed')),
          );
        },
      },
    },
  });
}

/** The text is drawn by the style sheet, so nothing can select, copy or read it as the target's. */
function draw(rest: Segment): HTMLElement {
  const ghost = document.createElement('span');
  ghost.className = 'ghost';
  ghost.ariaHidden = 'true';
  for (const run of rest) {
    const part = ghost.appendChild(document.createElement('span'));
    part.dataset.text = isText(run) ? run : tagLabel(run);
    if (isText(run)) continue;
    part.className = 'tag';
    part.dataset.kind = run.kind;
  }
  return ghost;
}
