import { MAX_UNIT_CHARACTERS } from './unit.ts';

/** From a `<tu` to its end tag or, if it has none, to whatever ends it instead. */
export interface UnitMarkup {
  readonly line: number;
  readonly text: string;
}

const MARK = /<!--|<!\[CDATA\[|<\/?(?:\w{1,20}:)?(?:tu|body)(?:\s{0,20}>|[\s/])/g;
const LONGEST_MARK = 50;
const CLOSERS = new Map([
  ['<!--', '-->'],
  ['<![CDATA[', ']]>'],
]);

/** Cuts a TMX file into units before any is parsed, so that a fault in one cannot reach the next. */
export class TmxCutter {
  /** Whether the body has been seen to end. */
  complete = false;
  /** Where the text that is not yet cut starts. */
  line = 1;
  #text = '';
  /** How much of `#text` has been searched. */
  #searched = 0;
  /** Whether `#text` starts with a unit. */
  #inUnit = false;

  /** The units that end in this piece of the file. Call it last with no piece. */
  *cut(piece?: string): Generator<UnitMarkup> {
    this.#text += piece ?? '';
    const unclosed = new Set<string>();
    for (;;) {
      const patient = piece !== undefined && this.#text.length <= MAX_UNIT_CHARACTERS + LONGEST_MARK;
      MARK.lastIndex = this.#searched;
      const found = MARK.exec(this.#text);
      if (!found || (piece !== undefined && found.index > this.#text.length - LONGEST_MARK)) {
        this.#searched = Math.max(this.#searched, this.#text.length - LONGEST_MARK);
        if (!this.#inUnit || !patient)
          yield* this.#take(piece === undefined ? this.#text.length : this.#searched);
        return;
      }
      const { 0: mark, index } = found;
      this.#searched = index + mark.length;
      const closer = CLOSERS.get(mark);
      if (closer) {
        const end = unclosed.has(closer) ? -1 : this.#text.indexOf(closer, this.#searched);
        if (end >= 0) this.#searched = end + closer.length;
        else if (!patient) unclosed.add(closer);
        else {
          this.#searched = index;
          return;
        }
      } else if (mark.includes('body')) {
        yield* this.#take(index);
        this.complete = mark.includes('/');
      } else if (mark.startsWith('</')) yield* this.#take(this.#searched);
      else {
        yield* this.#take(index);
        this.#inUnit = true;
      }
    }
  }

  /** Drops the text before `end`, and gives it if it is a unit. */
  *#take(end: number): Generator<UnitMarkup> {
    const text = this.#text.slice(0, end);
    if (this.#inUnit) yield { line: this.line, text };
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) this.line++;
    this.#text = this.#text.slice(end);
    this.#searched = Math.max(0, this.#searched - end);
    this.#inUnit = false;
  }
}
