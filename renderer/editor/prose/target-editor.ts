import { baseKeymap, selectTextblockStart } from 'prosemirror-commands';
import { history, redo, undo } from 'prosemirror-history';
import { keymap } from 'prosemirror-keymap';
import { EditorState, Selection, TextSelection, type Command, type Plugin } from 'prosemirror-state';
import { EditorView } from 'prosemirror-view';
import 'prosemirror-view/style/prosemirror.css';
import type { Segment, Span } from '../../../electron/workbench/api.ts';
import { directionOf } from '../../text/languages.ts';
import { copy, paste } from './clipboard.ts';
import { correctionsIn, insert, type CorrectionsInText } from './edits.ts';
import { schema, toFragment, toSegment, type Correction } from './schema.ts';

export interface Point {
  readonly left: number;
  readonly top: number;
}

export interface TargetOptions {
  readonly source: Segment;
  readonly language: string;
  readonly locked: boolean;
  /** Their keys go before the editor's own. */
  readonly plugins: readonly Plugin[];
  /** The translator changed the text. */
  onedit(target: Segment): void;
  /** The translator moved the caret, or selected something. */
  onselect(): void;
  oncorrections(corrections: CorrectionsInText): void;
  /** An arrow key ran off the first or the last line. */
  onleave(direction: -1 | 1): void;
  onblur(): void;
}

/** The editor of one segment's target. */
export class TargetEditor {
  readonly #view: EditorView;
  readonly #options: TargetOptions;
  readonly #plugins: Plugin[];
  #touched = false;

  constructor(mount: HTMLElement, options: TargetOptions) {
    const { source, language, locked } = options;
    const breakLine: Command = (state, dispatch) => insert(['\n'], source)(state, dispatch) || true;
    this.#options = options;
    this.#plugins = [
      ...options.plugins,
      history(),
      keymap({
        ...baseKeymap,
        'Mod-z': undo,
        'Mod-y': redo,
        'Mod-Shift-z': redo,
        // Just after it gains the focus, ProseMirror takes a jump to the start for a browser fault and reverts it.
        Home: (state, dispatch, view) =>
          !!view?.endOfTextblock('up') && selectTextblockStart(state, dispatch),
        Enter: () => true,
        'Shift-Enter': breakLine,
      }),
    ];
    this.#view = new EditorView(
      { mount },
      {
        state: EditorState.create({ schema }),
        editable: () => !locked,
        attributes: { lang: language, dir: directionOf(language), spellcheck: 'false' },
        handleDOMEvents: {
          copy,
          cut: copy,
          paste: (view, event) => paste(view, event, source),
          // Dropped files belong to the window, and dropped text would come in as markup.
          drop: () => true,
          dragstart: (_view, event) => event.preventDefault(),
          compositionstart: () => void (this.#touched = true),
          blur: () => options.onblur(),
          keydown(view, event) {
            const direction = ({ ArrowUp: -1, ArrowDown: 1 } as const)[event.key];
            if (!direction || event.shiftKey || event.isComposing) return false;
            if (!locked && !view.endOfTextblock(direction < 0 ? 'up' : 'down')) return false;
            event.preventDefault();
            options.onleave(direction);
            return true;
          },
        },
        dispatchTransaction: (tr) => {
          const moved = !tr.selection.eq(this.#view.state.selection);
          this.#update(this.#view.state.apply(tr));
          if (!tr.docChanged) return void (moved && options.onselect());
          this.#touched = true;
          options.onedit(this.content);
        },
      },
    );
  }

  get content(): Segment {
    return toSegment(this.#view.state.doc.content);
  }

  /** In the target's plain text. */
  get selection(): Span {
    const { doc, selection } = this.#view.state;
    return { start: doc.textBetween(0, selection.from).length, end: doc.textBetween(0, selection.to).length };
  }

  /** Sets the text to start from. Does nothing once the translator has touched it. */
  offer(segment: Segment, corrections: readonly Correction[]): void {
    if (this.#touched) return;
    const doc = schema.node('doc', null, toFragment(segment, corrections));
    if (this.#view.state.plugins.length > 0 && doc.eq(this.#view.state.doc)) return;
    this.#update(EditorState.create({ doc, selection: Selection.atEnd(doc), plugins: this.#plugins }));
  }

  apply(command: Command): void {
    if (!this.#options.locked) command(this.#view.state, this.#view.dispatch);
  }

  insert(runs: Segment): void {
    this.apply(insert(runs, this.#options.source));
  }

  /** Selects between two points of the window. */
  select(anchor: Point, head: Point): void {
    const { state } = this.#view;
    const [from, to] = [anchor, head].map((point) => this.#view.posAtCoords(point)?.pos);
    if (from === undefined || to === undefined) return;
    this.#view.dispatch(state.tr.setSelection(TextSelection.create(state.doc, from, to)));
  }

  focus(): void {
    if (this.#options.locked) this.#view.dom.focus({ preventScroll: true });
    else this.#view.focus();
  }

  destroy(): void {
    this.#view.destroy();
  }

  #update(state: EditorState): void {
    this.#view.updateState(state);
    this.#options.oncorrections(correctionsIn(state.doc));
  }
}
