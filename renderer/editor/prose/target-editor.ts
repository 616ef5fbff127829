import { baseKeymap, selectTextblockEnd, selectTextblockStart } from 'prosemirror-commands';
import { history } from 'prosemirror-history';
import { keymap } from 'prosemirror-keymap';
import { EditorState, Selection, TextSelection, type Command, type Plugin } from 'prosemirror-state';
import { EditorView } from 'prosemirror-view';
import 'prosemirror-view/style/prosemirror.css';
import type { Segment, Span, Suggestion } from '../../../electron/workbench/api.ts';
import { directionOf } from '../../text/languages.ts';
import { copy, paste } from './clipboard.ts';
import { correctionsIn, insert, replaceAll, type CorrectionsInText } from './edits.ts';
import { schema, toFragment, toSegment } from './schema.ts';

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
  #givesWay = false;

  constructor(mount: HTMLElement, options: TargetOptions) {
    const { source, language, locked } = options;
    const breakLine: Command = (state, dispatch) => insert(['\n'], source)(state, dispatch) || true;
    this.#options = options;
    this.#plugins = [
      ...options.plugins,
      history(),
      keymap({
        ...baseKeymap,
        // Just after it gains the focus, ProseMirror takes a jump to the start for a browser fault and reverts it.
        Home: (state, dispatch, view) =>
          !!view?.endOfTextblock('up') && selectTextblockStart(state, dispatch),
        // From a suggestion of several lines, the end of the first is seldom what is wanted.
        End: (state, dispatch) => this.givesWay && selectTextblockEnd(state, dispatch),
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
          paste: (view, event) => {
            this.#makeWay();
            return paste(view, event, source);
          },
          // Dropped files belong to the window, and dropped text would come in as markup.
          drop: () => true,
          dragstart: (_view, event) => event.preventDefault(),
          beforeinput: (_view, { inputType }) => void (inputType === 'insertText' && this.#makeWay()),
          compositionstart: () => {
            this.#makeWay();
            this.#touched = true;
          },
          mousedown: () => this.#placeCaret(),
          blur: () => options.onblur(),
          keydown: (view, event) => {
            if (event.key === 'Home' || event.key === 'ArrowLeft' || event.key === 'ArrowRight')
              this.#placeCaret();
            const direction = ({ ArrowUp: -1, ArrowDown: 1 } as const)[event.key];
            if (!direction || event.shiftKey || event.isComposing) return false;
            if (!locked && !this.givesWay && !view.endOfTextblock(direction < 0 ? 'up' : 'down'))
              return false;
            event.preventDefault();
            options.onleave(direction);
            return true;
          },
        },
        dispatchTransaction: (tr) => {
          this.#update(this.#view.state.apply(tr));
          if (!tr.docChanged) return void (tr.selectionSet && this.#placeCaret());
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

  /** What is before the selection, and where that begins in the window. */
  get before(): { runs: Segment; left: number; top: number; bottom: number } {
    const { doc, selection } = this.#view.state;
    return { ...this.#view.coordsAtPos(selection.from), runs: toSegment(doc.content.cut(0, selection.from)) };
  }

  get state(): EditorState {
    return this.#view.state;
  }

  get focused(): boolean {
    return this.#view.hasFocus();
  }

  /**
   * Sets the text to start from. Does nothing once the translator has touched it.
   * A `waiting` suggestion gives way to whatever is typed before the caret has been placed in it.
   */
  offer(segment: Segment, waiting?: Pick<Suggestion, 'edits' | 'unsure'>): void {
    if (this.#touched) return;
    const doc = schema.node('doc', null, toFragment(segment, waiting?.edits, waiting?.unsure));
    if (this.#view.state.plugins.length > 0 && doc.eq(this.#view.state.doc)) return;
    this.#givesWay = waiting !== undefined;
    const selection = waiting ? Selection.atStart(doc) : Selection.atEnd(doc);
    this.#update(EditorState.create({ doc, selection, plugins: this.#plugins }));
  }

  /** Whether the text is a suggestion that typing would replace. */
  get givesWay(): boolean {
    return this.#givesWay && !this.#touched;
  }

  apply(command: Command): void {
    if (!this.#options.locked) command(this.#view.state, this.#view.dispatch);
  }

  insert(runs: Segment): void {
    this.#makeWay();
    this.apply(insert(runs, this.#options.source));
  }

  /** Selects between two points of the window. */
  select(anchor: Point, head: Point): void {
    const { state } = this.#view;
    const [from, to] = [anchor, head].map((point) => this.#view.posAtCoords(point)?.pos);
    if (from === undefined || to === undefined) return;
    this.#placeCaret();
    this.#view.dispatch(state.tr.setSelection(TextSelection.create(state.doc, from, to)));
  }

  focus(): void {
    if (this.#options.locked) this.#view.dom.focus({ preventScroll: true });
    else this.#view.focus();
  }

  destroy(): void {
    this.#view.destroy();
  }

  #placeCaret(): void {
    this.#givesWay = false;
    this.#options.onselect();
  }

  #makeWay(): void {
    if (this.givesWay) this.apply(replaceAll([]));
  }

  #update(state: EditorState): void {
    this.#view.updateState(state);
    this.#options.oncorrections(correctionsIn(state.doc));
  }
}
