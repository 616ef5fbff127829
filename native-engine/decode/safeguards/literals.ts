import { ADDRESS, any, CODE } from '../../text/codes.ts';
import { overlaps, spansOf, textOf, type Span } from '../../text/span.ts';
import type { Tokenizer } from '../../text/tokenizer.ts';
import { wordSpans } from '../../text/words.ts';

/** A stretch of the source that must reach the translation as `text`. */
export interface Literal extends Span {
  readonly text: string;
  /** What the model reads instead: a spelling that it knows, or nothing. Undefined for a numbered placeholder. */
  readonly standIn?: string;
}

/** What models lose their way in, so that they never get to see it. They usually copy a `CODE`, and are checked. */
const OPAQUE = any(ADDRESS, /(?:\. ?){3,}\.|…[….]+|_{2,}(?!\w)|-{4,}|[*=#]{3,}/u, /[A-Za-z0-9+/=_-]{50,}/u);

/** Characters that a plainer one replaces with no loss of meaning. */
const PLAINER: readonly [RegExp, string][] = [
  [/[‘’‚‛‹›ʼ′`´]/g, "'"],
  [/[“”„‟«»″「」『』]/g, '"'],
  [/[‐‑‒–—―]/g, '-'],
];

const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** Finds in a text what a model would drop or mangle, going by the model's own vocabulary. */
export class LiteralFinder {
  readonly #tokenizer: Tokenizer;
  readonly #known = new Map<string, boolean>();

  constructor(tokenizer: Tokenizer) {
    this.#tokenizer = tokenizer;
  }

  /** `text`, of the same length, with plain quotes and dashes for those that the model lacks. */
  plain(text: string): string {
    return PLAINER.reduce(
      (result, [pattern, plain]) => result.replace(pattern, (mark) => (this.#knows(mark) ? mark : plain)),
      text,
    );
  }

  /** In order, and not overlapping. */
  find(text: string): Literal[] {
    const literalAt = (span: Span, standIn?: string): Literal => ({
      ...span,
      text: textOf(text, span),
      standIn,
    });
    const codes = spansOf(text, CODE).map((span) => {
      const code = textOf(text, span);
      return literalAt(span, this.#knowsAll(code) ? code : undefined);
    });
    const candidates = [...spansOf(text, OPAQUE).map((span) => literalAt(span)), ...codes];
    if (!this.#knowsAll(text)) {
      for (const span of this.#symbols(text)) {
        // A symbol among the words may be one of them ("I ❤ you"). Any other is only hung on its neighbour.
        const free =
          /\S\s+[("]?$/.test(text.slice(0, span.start)) && /^[)"]?\s+\S/.test(text.slice(span.end));
        candidates.push(literalAt(span, free ? undefined : ''));
      }
      for (const span of wordSpans(text)) {
        const word = textOf(text, span);
        if (this.#knowsAll(word) || !/\p{L}/u.test(word)) continue;
        const letters = /^[\p{L}\p{M}\p{Nd}]*/u.exec(word)?.[0] ?? word;
        if (this.#knowsAll(letters)) continue;
        const simpler = Array.from(letters.normalize(), (letter) =>
          this.#knows(letter) ? letter : bare(letter),
        ).join('');
        const standIn = this.#knowsAll(simpler) ? simpler : undefined;
        const previous = candidates.at(-1);
        const joins = standIn === undefined && previous?.end === span.start && previous.standIn === undefined;
        const start = joins ? (candidates.pop() as Literal).start : span.start;
        candidates.push(literalAt({ start, end: span.start + letters.length }, standIn));
      }
    }
    return withoutOverlaps(candidates);
  }

  /** Runs of unknown characters other than letters. An emoji made of several characters stays whole. */
  #symbols(text: string): Span[] {
    const runs: Span[] = [];
    for (const { segment, index } of graphemes.segment(text)) {
      if (/^\p{L}/u.test(segment) || this.#knowsAll(segment)) continue;
      const start = runs.at(-1)?.end === index ? (runs.pop() as Span).start : index;
      runs.push({ start, end: index + segment.length });
    }
    return runs;
  }

  #knowsAll(text: string): boolean {
    for (const character of text.normalize()) if (!this.#knows(character)) return false;
    return true;
  }

  /** A letter or a punctuation mark need only be read. A symbol must also be written back unchanged. */
  #knows(character: string): boolean {
    let known = this.#known.get(character);
    if (known === undefined) {
      const tokenizer = this.#tokenizer;
      known = tokenizer.encodeSource(character).every(({ id }) => id !== tokenizer.unknownId);
      if (/[\p{S}\p{No}\p{Nl}\p{Co}\p{Cn}\u20e3\ufe0f]/u.test(character)) {
        known &&= tokenizer.decode(tokenizer.encodeTarget(character).map(({ id }) => id)).text === character;
      }
      this.#known.set(character, known);
    }
    return known;
  }
}

function bare(letter: string): string {
  return letter.normalize('NFD').replace(/\p{M}/gu, '');
}

/** Sorts literals. Of two that overlap, the one that came first in the list stays. */
export function withoutOverlaps(literals: readonly Literal[]): Literal[] {
  const kept: Literal[] = [];
  for (const literal of literals) if (!kept.some((other) => overlaps(other, literal))) kept.push(literal);
  return kept.sort((a, b) => a.start - b.start);
}
