import type { Tokenizer } from '../../text/tokenizer.ts';
import type { Model } from '../model.ts';

/** The accented letters that begin words, in languages whose models are known to lack some of their capitals. */
const INITIALS: Readonly<Record<string, string>> = { de: 'äöü', fr: 'àâçéêîô', ro: 'îșțăâ' };

const WORD_START = /^▁|^\P{L}/u;

/** The small letters of `language` that the vocabulary has without their capitals. */
export function missingCapitals(tokenizer: Tokenizer, language: string): string[] {
  const known = (letter: string): boolean =>
    tokenizer.encodeTarget(letter).every(({ id }) => id !== tokenizer.unknownId);
  return [...(INITIALS[language.split('-')[0]] ?? '')].filter(
    (letter) => known(letter) && !known(letter.toUpperCase()),
  );
}

/**
 * A vocabulary may have a small letter and lack its capital, as T5's lacks Ä and Ö. The model then writes the
 * unknown mark for the capital. It does know the word in small letters, and so can be asked which it meant.
 */
export class MissingCapitals {
  readonly #model: Model;
  readonly #letters: string[];

  constructor(model: Model, language: string) {
    this.#model = model;
    this.#letters = missingCapitals(model.tokenizer, language);
  }

  /** Whether the unknown mark may follow `ids`: only where it can be such a capital. */
  mayFollow(ids: readonly number[]): boolean {
    return (
      this.#letters.length > 0 &&
      ids.length > 0 &&
      /[▁\p{P}\p{Lu}]$/u.test(this.#model.tokenizer.piece(ids[ids.length - 1]))
    );
  }

  /** The capital for each unknown mark in a translation of `source`, by its index, added to the `known` spellings. */
  async guess(
    source: readonly number[],
    ids: readonly number[],
    known?: ReadonlyMap<number, string>,
  ): Promise<Map<number, string>> {
    const { tokenizer } = this.#model;
    const capitals = new Map(known);
    for (const [index, id] of ids.entries()) {
      if (id !== tokenizer.unknownId || capitals.has(index) || this.#letters.length === 0) continue;
      const next = ids.findIndex((other, place) => place > index && WORD_START.test(tokenizer.piece(other)));
      const word = ids.slice(0, next < 0 ? undefined : next);
      const rest = tokenizer.decode(word.slice(index + 1)).text.toLowerCase();
      const before = tokenizer.decode(ids.slice(0, index)).text;
      const spellings = this.#letters.map((letter) =>
        tokenizer.encodeTarget(`${before} ${letter}${rest}`).map((token) => token.id),
      );
      const scored = await this.#model.score(
        spellings.map(() => source),
        spellings,
      );
      const totals = scored.map(({ logProbs }) =>
        logProbs.subarray(0, -1).reduce((sum, logProb) => sum + logProb, 0),
      );
      capitals.set(index, this.#letters[totals.indexOf(Math.max(...totals))].toUpperCase());
    }
    return capitals;
  }
}
