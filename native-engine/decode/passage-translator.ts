import type { LanguagePair } from '../text/languages.ts';
import { textOf } from '../text/span.ts';
import { wordSpans } from '../text/words.ts';
import { inBatches } from './batches.ts';
import { cuesFor } from './guide/cues.ts';
import { guideBy } from './guide/guide.ts';
import type { Precedent } from './guide/precedents.ts';
import type { Model } from './model.ts';
import type { Passage, Reader } from './reader.ts';
import { review, type Reviewed } from './review.ts';
import { MissingCapitals } from './safeguards/capitals.ts';
import type { Literal } from './safeguards/literals.ts';
import { localiseNumber } from './safeguards/numbers.ts';
import { mostRepeats, repeatsAtEnd } from './safeguards/repeats.ts';
import type { Hypothesis, SearchOptions } from './search.ts';
import type { Translation } from './translation.ts';

export interface DecodeOptions extends Pick<SearchOptions, 'pause'> {
  readonly beam?: number;
  /** The most sentences decoded together. */
  readonly batch?: number;
  /** Takes the place of the adapter that the model was loaded with. */
  readonly adapter?: string;
}

const BEAM = 4;
const BATCH = 32;
const ROUNDS = 3;

/** A passage, and the approved sentences that bear on it. */
export interface Task {
  readonly text: string;
  readonly precedents: readonly Precedent[];
}

/** Translates passages that a model can take whole, and sees that their numbers, codes and symbols come through. */
export class PassageTranslator {
  readonly #model: Model;
  readonly #reader: Reader;

  constructor(model: Model, reader: Reader) {
    this.#model = model;
    this.#reader = reader;
  }

  async translate(tasks: readonly Task[], options: LanguagePair & DecodeOptions): Promise<Translation[]> {
    const lead = this.#reader.lead(options);
    const texts = tasks.map(({ text }) => text);
    const results = texts.map(copyOf);
    let waiting = texts
      .map((text, index) => ({ index, hidden: [] as Literal[], passage: this.#reader.source(text, lead) }))
      .filter(({ passage }) => hasWords(passage));

    // A number or code that the model did not keep is hidden from it in the next round.
    for (let round = 0; round < ROUNDS && waiting.length > 0; round++) {
      const reviewed = await this.#attempt(
        waiting.map(({ index, passage }) => ({ ...passage, precedents: tasks[index].precedents })),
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
        return lost.length > 0
          ? [{ index, hidden, passage: this.#reader.source(texts[index], lead, hidden) }]
          : [];
      });
    }
    return results;
  }

  #attempt(
    passages: readonly (Passage & Task)[],
    options: LanguagePair & DecodeOptions,
  ): Promise<Reviewed[]> {
    const { beam = BEAM, batch = BATCH, pause, adapter } = options;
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
        const found = await this.#model.search(
          sources,
          {
            beam,
            pause,
            guides: group.map((passage) =>
              passage.precedents.length > 0 ? guideBy(cuesFor(passage, passage.precedents)) : undefined,
            ),
            limit: (sentence) => Math.min(maxLength - 1, 3 * sources[sentence].length + 10),
            allows: (sentence, ids, id) =>
              writable(ids, id) && repeatsAtEnd([...ids, id]) <= repeats[sentence],
          },
          adapter,
        );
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
