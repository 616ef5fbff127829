import { isFormOf } from '../../entities/forms.ts';
import { phraseOf, type Language, type Word } from '../../entities/phrase.ts';
import { capitalise } from '../../text/case.ts';
import type { Demand } from './demands.ts';
import type { Piece, Speller } from './speller.ts';

/** How many letters at a word's end an inflection may replace, and how many more it may add. */
const ENDING = 3;

/** A word of an equivalent, part written. */
export class Wording {
  /** The word as it is listed, with its leading `▁`. */
  readonly #listed: string;
  readonly #written: string;
  readonly #rest: readonly string[];
  readonly #speller: Speller;
  readonly #language: Language;
  readonly #fixed: boolean;
  #ways: Map<number, Way> | undefined;

  /** A `fixed` one is not inflected. */
  constructor(
    [listed, ...rest]: readonly string[],
    speller: Speller,
    language: Language,
    fixed: boolean,
    written = '',
  ) {
    this.#listed = listed;
    this.#rest = rest;
    this.#speller = speller;
    this.#language = language;
    this.#fixed = fixed;
    this.#written = written;
  }

  /** Whether the equivalent may end here. */
  get complete(): boolean {
    return this.#rest.length === 0 && this.#isForm(this.#written);
  }

  /** Whether it stands as listed so far. */
  get listed(): boolean {
    return this.#written.startsWith(this.#listed);
  }

  /** The tokens that lead on through the word's root, and from its end into the next word. */
  get ways(): ReadonlyMap<number, Way> {
    if (this.#ways) return this.#ways;
    const [listed, written] = [this.#listed, this.#written];
    const root = this.#root.slice(written.length);
    const pieces = [
      // An inflected form may be cut into other pieces than the listed one.
      ...(root ? [...this.#speller.extending(root), ...this.#speller.spell(root).slice(0, 1)] : []),
      ...(listed.startsWith(written) ? this.#speller.spell(listed.slice(written.length)).slice(0, 1) : []),
    ];
    this.#ways = new Map(
      pieces.flatMap((piece) => {
        const wording = this.with(piece.text);
        return wording ? [[piece.id, { ...piece, wording }]] : [];
      }),
    );
    if (this.#rest.length > 0 && this.#isForm(written))
      for (const [id, way] of this.#like(this.#rest, '').ways) this.#ways.set(id, way);
    return this.#ways;
  }

  /** With more letters, unless they lead away from every form of the word. */
  with(letters: string): Wording | undefined {
    const written = this.#written + letters;
    const viable =
      this.#listed.startsWith(written) ||
      (written.length <= this.#listed.length + ENDING &&
        written.startsWith(this.#root) &&
        this.#isForm(written));
    return viable ? this.#like([this.#listed, ...this.#rest], written) : undefined;
  }

  get inRoot(): boolean {
    return this.#written.length < this.#root.length;
  }

  get #root(): string {
    const last = this.#lastWord(this.#listed);
    if (this.#fixed || !last || !/\p{Ll}$/u.test(last.text)) return this.#listed;
    const ending = Math.min(ENDING, last.folded.length - last.stem.length, last.folded.length - ENDING);
    return this.#listed.slice(0, this.#listed.length - Math.max(0, ending));
  }

  #isForm(written: string): boolean {
    if (written === this.#listed) return true;
    const [word, listed] = [this.#lastWord(written), this.#lastWord(this.#listed)];
    return !this.#fixed && written.startsWith(this.#root) && !!word && !!listed && isFormOf(word, listed);
  }

  #lastWord(text: string): Word | undefined {
    return phraseOf(text.replace('▁', ''), this.#language).words.at(-1);
  }

  #like(words: readonly string[], written: string): Wording {
    return new Wording(words, this.#speller, this.#language, this.#fixed, written);
  }
}

export interface Way extends Piece {
  readonly wording: Wording;
}

/** The first tokens of a demand's equivalents, as they can follow a given text of pieces. */
export function beginningsOf(
  { wanted, fixed }: Demand,
  speller: Speller,
  language: Language,
): (before: string) => Way[] {
  const ways = (shape: (text: string) => string): Way[] =>
    wanted.flatMap((text) => {
      const words = shape(text).replace(/\s+/g, '▁').split(/(?=▁)/);
      return [...new Wording(words, speller, language, fixed).ways.values()];
    });
  const opening = (text: string): string => (fixed ? text : capitalise(text, language.code));
  const [first, quoted] = [ways((text) => ` ${opening(text)}`), ways(opening)];
  const [spaced, joined] = [ways((text) => ` ${text}`), ways((text) => text)];
  const compounded = ways((text) =>
    fixed ? text : text.replace(/^\p{Lu}(?!\p{Lu})/u, (letter) => letter.toLowerCase()),
  );
  return (before) => {
    if (before === '') return first;
    if (!/[\p{L}\p{N}]/u.test(before)) return before.endsWith('▁') ? quoted : [...first, ...quoted];
    if (before.endsWith('▁')) return joined;
    return [...spaced, ...(/[\p{L}\p{M}]$/u.test(before) ? compounded : joined)];
  };
}
