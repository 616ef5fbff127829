import type { LanguagePair } from '../text/languages.ts';
import { textOf } from '../text/span.ts';
import { wordSpans } from '../text/words.ts';
import { inBatches } from './batches.ts';
import type { Model } from './model.ts';
import { review, type Passage, type Reviewed } from './review.ts';
import { MissingCapitals } from './safeguards/capitals.ts';
import { LiteralFinder, withoutOverlaps, type Literal } from './safeguards/literals.ts';
import { mask } from './safeguards/masking.ts';
import { localiseNumber } from './safeguards/numbers.ts';
import { mostRepeats, repeatsAtEnd } from './safeguards/repeats.ts';
import type { Hypothesis, SearchOptions } from './search.ts';
import type { Translation } from './translation.ts';

export interface DecodeOptions extends Pick<SearchOptions, 'pause'> {
  readonly beam?: number;
  /** The most sentences decoded together. */
  readonly batch?: number;
}

const BEAM = 4;
const BATCH = 32;
const ROUNDS = 3;
/** No token is anywhere near this long, so a longer text need not be tokenised to know that it has many. */
const LONGEST_TOKEN = 100;

/** Translates passages that a model can take whole, and sees that their numbers, codes and symbols come through. */
export class PassageTranslator {
  readonly #model: Model;
  readonly #literals: LiteralFinder;

  constructor(model: Model) {
    this.#model = model;
    this.#literals = new LiteralFinder(model.tokenizer);
  }

  /** How many tokens the model would read, or anything above `enough` if it is plainly more. */
  tokenCount(text: string, enough: number): number {
    if (text.length > enough * LONGEST_TOKEN) return Infinity;
    return this.#model.tokenizer.encodeSource(mask(text, this.#literals.find(text)).text).length;
  }

  async translate(texts: readonly string[], options: LanguagePair & DecodeOptions): Promise<Translation[]> {
    const lead = this.#model.checkpoint.lead(options, this.#model.tokenizer);
    const results = texts.map(copyOf);
    let waiting = texts
      .map((text, index) => ({ index, hidden: [] as Literal[], passage: this.#passage(text, lead) }))
      .filter(({ passage }) => hasWords(passage));

    // A number or code that the model did not keep is hidden from it in the next round.
    for (let round = 0; round < ROUNDS && waiting.length > 0; round++) {
      const reviewed = await this.#attempt(
        waiting.map(({ passage }) => passage),
        options,
      );
      waiting = waiting.flatMap(({ index, hidden: before }, place) => {
        const { text, links, doubts, lost } = reviewed[place];
        results[index] = { text, links, doubts };
        const hidden = [
          ...before,
          ...lost.map(({ start, end }) => ({
            start,
            end,
            text: localiseNumber(texts[index].slice(start, end), options.from, options.to),
          })),
        ];
        return lost.length > 0 ? [{ index, hidden, passage: this.#passage(texts[index], lead, hidden) }] : [];
      });
    }
    return results;
  }

  #passage(text: string, lead: readonly number[], hidden: readonly Literal[] = []): Passage {
    const plain = this.#literals.plain(text);
    const literals = this.#literals
      .find(plain)
      .map((literal) => ({ ...literal, text: textOf(text, literal) }));
    const masked = mask(plain, withoutOverlaps([...hidden, ...literals]));
    const tokens = this.#model.tokenizer.encodeSource(masked.text);
    const origins = tokens.map(({ start, end }) =>
      start < end ? { start: masked.origins[start].start, end: masked.origins[end - 1].end } : undefined,
    );
    return {
      text,
      masked,
      ids: [...lead, ...tokens.map(({ id }) => id), this.#model.checkpoint.config.endId],
      tokens: [...lead.map(() => undefined), ...origins],
    };
  }

  #attempt(passages: readonly Passage[], options: LanguagePair & DecodeOptions): Promise<Reviewed[]> {
    const { beam = BEAM, batch = BATCH, pause } = options;
    const { tokenizer, checkpoint } = this.#model;
    const { maxLength, endId } = checkpoint.config;
    const capitals = new MissingCapitals(this.#model, options.to);
    const writable = (ids: readonly number[], id: number): boolean => {
      if (id === endId) return ids.length > 0;
      return id === tokenizer.unknownId ? capitals.mayFollow(ids) : tokenizer.piece(id) !== '';
    };

    return inBatches(
      passages,
      ({ ids }) => ids.length,
      batch,
      async (group) => {
        await pause?.();
        const sources = group.map(({ ids }) => ids);
        const repeats = sources.map((ids) => Math.max(2, mostRepeats(ids)) + 1);
        const found = await this.#model.search(sources, {
          beam,
          pause,
          limit: (sentence) => Math.min(maxLength - 1, 3 * sources[sentence].length + 10),
          allows: (sentence, ids, id) => writable(ids, id) && repeatsAtEnd([...ids, id]) <= repeats[sentence],
        });
        return Promise.all(
          found.map((hypotheses, sentence) => this.#choose(group[sentence], hypotheses, capitals)),
        );
      },
    );
  }

  /** The likeliest hypothesis among those with the fewest faults. */
  async #choose(
    passage: Passage,
    hypotheses: readonly Hypothesis[],
    capitals: MissingCapitals,
  ): Promise<Reviewed> {
    let best: Reviewed | undefined;
    for (const hypothesis of hypotheses) {
      const guesses = await capitals.guess(passage.ids, hypothesis.ids);
      const reviewed = review(passage, hypothesis, this.#model.tokenizer.decode(hypothesis.ids, guesses));
      if (!best || reviewed.faults < best.faults) best = reviewed;
      if (best.faults === 0) break;
    }
    return best as Reviewed;
  }
}

/** Whether anything is left to translate, once numbers, marks and literals are set aside. */
function hasWords({ text, masked }: Passage): boolean {
  return wordSpans(text).some(
    (word) =>
      /\p{L}/u.test(textOf(text, word)) &&
      !masked.masks.some(({ start, end }) => start <= word.start && word.end <= end),
  );
}

function copyOf(text: string): Translation {
  return { text, links: wordSpans(text).map((span) => ({ source: span, target: span })), doubts: [] };
}
