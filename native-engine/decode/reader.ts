import type { Checkpoint } from '../model/checkpoint.ts';
import type { LanguagePair } from '../text/languages.ts';
import { splitSentences } from '../text/sentences.ts';
import { overlaps, spansOf, textOf } from '../text/span.ts';
import type { Tokenizer } from '../text/tokenizer.ts';
import type { SentencePair } from './aligner.ts';
import type { Tokenized } from './alignment.ts';
import { missingCapitals } from './safeguards/capitals.ts';
import { LiteralFinder, withoutOverlaps, type Literal } from './safeguards/literals.ts';
import { mask, type Masked } from './safeguards/masking.ts';

/** A text as the model reads or writes it. */
export interface Passage extends Tokenized {
  readonly masked: Masked;
  /** One for each of `tokens`. A source also has its lead before them, and its end mark after. */
  readonly ids: readonly number[];
}

/** An approved translation as the model would have had to write it. */
export interface ReadPair {
  readonly source: Passage;
  readonly target: Passage;
  /** The indices of target tokens for characters that the model has no way to write. */
  readonly unwritable: readonly number[];
}

/** No token is anywhere near this long, so a longer text need not be tokenised to know that it has many. */
const LONGEST_TOKEN = 100;

/** The sentences of a pair side by side, or the pair itself if they do not come out even. */
export function sentencePairs({ source, target }: SentencePair, { from, to }: LanguagePair): SentencePair[] {
  const [sources, targets] = [splitSentences(source, from), splitSentences(target, to)];
  const pairs = sources.map((span, index) => ({
    source: textOf(source, span),
    target: textOf(target, targets[index] ?? { start: 0, end: 0 }),
  }));
  const ratio = target.length / source.length;
  const even = (pair: SentencePair): boolean =>
    Math.abs(Math.log((pair.target.length + 10) / (ratio * pair.source.length + 10))) < 0.5;
  return sources.length === targets.length && pairs.every(even) ? pairs : [{ source, target }];
}

/** Turns texts into what a model works on, in the same way for translating and for learning. */
export class Reader {
  readonly #checkpoint: Checkpoint;
  readonly #tokenizer: Tokenizer;
  readonly #literals: LiteralFinder;

  constructor({ checkpoint, tokenizer }: { checkpoint: Checkpoint; tokenizer: Tokenizer }) {
    this.#checkpoint = checkpoint;
    this.#tokenizer = tokenizer;
    this.#literals = new LiteralFinder(tokenizer);
  }

  /** Whether the model would read more than `most` tokens. */
  exceeds(text: string, most: number): boolean {
    if (text.length <= most || text.length > most * LONGEST_TOKEN) return text.length > most;
    return this.source(text, []).tokens.length > most;
  }

  lead(languages: LanguagePair): number[] {
    return this.#checkpoint.lead(languages, this.#tokenizer);
  }

  /**
   * `hidden` are masked on top of what the model cannot be trusted with anyway. `swaps` are read in place of the
   * source's words too, but the translation need not have them letter for letter.
   */
  source(
    text: string,
    lead: readonly number[],
    hidden: readonly Literal[] = [],
    swaps: readonly Literal[] = [],
  ): Passage {
    const plain = this.#literals.plain(text);
    const literals = this.#literals
      .find(plain)
      .map((literal) => ({ ...literal, text: textOf(text, literal) }));
    const masked = mask(plain, withoutOverlaps([...swaps, ...hidden, ...literals]));
    const masks = masked.masks.filter(({ start }) => !swaps.some((swap) => swap.start === start));
    const passage = this.#passage(text, { ...masked, masks }, 'encodeSource');
    return {
      ...passage,
      ids: [...lead, ...passage.ids, this.#checkpoint.config.endId],
      tokens: [...lead.map(() => undefined), ...passage.tokens],
    };
  }

  /** With the stand-ins that its source has. */
  target(text: string, source: Passage): Passage {
    const copies: Literal[] = [];
    for (const { text: literal, standIn } of source.masked.masks) {
      const place = spansOf(text, new RegExp(RegExp.escape(literal), 'g')).find(
        (span) => !copies.some((copy) => overlaps(copy, span)),
      );
      if (place) copies.push({ ...place, text: literal, standIn });
    }
    return this.#passage(text, mask(this.#literals.plain(text), withoutOverlaps(copies)), 'encodeTarget');
  }

  /** Undefined if a side is empty or has more than `most` tokens. */
  pair(pair: SentencePair, lead: readonly number[], to: string, most: number): ReadPair | undefined {
    if (this.exceeds(pair.source, most) || pair.target.length > most * LONGEST_TOKEN) return undefined;
    const source = this.source(pair.source, lead);
    const target = this.target(pair.target, source);
    if (target.ids.length === 0 || target.ids.length > most || source.tokens.length === lead.length)
      return undefined;

    const capitals = missingCapitals(this.#tokenizer, to);
    const unwritable = [...target.ids.keys()].filter((index) => {
      const span = target.tokens[index];
      return (
        target.ids[index] === this.#tokenizer.unknownId &&
        !(span && capitals.includes(textOf(pair.target, span).toLowerCase()))
      );
    });
    return { source, target, unwritable };
  }

  #passage(text: string, masked: Masked, encode: 'encodeSource' | 'encodeTarget'): Passage {
    const tokens = this.#tokenizer[encode](masked.text);
    return {
      text,
      masked,
      ids: tokens.map(({ id }) => id),
      tokens: tokens.map(({ start, end }) =>
        start < end ? { start: masked.origins[start].start, end: masked.origins[end - 1].end } : undefined,
      ),
    };
  }
}
