import type { LanguagePair } from '../text/languages.ts';
import { textOf } from '../text/span.ts';
import { wordSpans } from '../text/words.ts';
import { inBatches } from './batches.ts';
import { cuesFor } from './guide/cues.ts';
import { guideBy } from './guide/guide.ts';
import { correctionsFor, insistOn, openingFor, type Opening } from './guide/insist.ts';
import type { Precedent } from './guide/precedents.ts';
import type { Model } from './model.ts';
import type { Passage, Reader } from './reader.ts';
import { review, type Reviewed } from './review.ts';
import { MissingCapitals } from './safeguards/capitals.ts';
import type { Literal } from './safeguards/literals.ts';
import { localiseNumber } from './safeguards/numbers.ts';
import { mostRepeats, repeatsAtEnd } from './safeguards/repeats.ts';
import type { Guide, Hypothesis, SearchOptions } from './search.ts';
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
const ROUNDS = 4;

/** A passage, and the approved sentences that bear on it. */
export interface Task {
  readonly text: string;
  readonly precedents: readonly Precedent[];
  /** How much of the adapter applies to it, from 0 to 1. */
  readonly strength: number;
}

/** One try at a task. */
interface Attempt extends Task, Passage {
  readonly index: number;
  readonly hidden: readonly Literal[];
  readonly opening?: Opening;
  /** With more faults than this, the try before it stands. */
  readonly mostFaults: number;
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
    const results = tasks.map(({ text }) => copyOf(text));
    let attempts = tasks
      .map((task, index): Attempt => ({
        ...task,
        ...this.#reader.source(task.text, lead),
        index,
        hidden: [],
        mostFaults: Infinity,
      }))
      .filter(hasWords);

    for (let round = 0; round < ROUNDS && attempts.length > 0; round++) {
      const groups = [...Map.groupBy(attempts, ({ strength }) => strength).values()];
      const reviewed: Reviewed[] = [];
      for (const group of groups)
        for (const result of await this.#attempt(group, options)) reviewed.push(result);
      attempts = groups.flat().flatMap((attempt, place) => {
        const { text, links, doubts, faults } = reviewed[place];
        if (faults > attempt.mostFaults) return [];
        results[attempt.index] = { text, links, doubts };
        return this.#next(attempt, reviewed[place], lead, options) ?? [];
      });
    }
    return results;
  }

  /** Hides from the model a number or code that it did not keep, or else holds it to a correction that it ignored. */
  #next(
    attempt: Attempt,
    { lost, written, faults }: Reviewed,
    lead: number[],
    { from, to }: LanguagePair,
  ): Attempt | undefined {
    const { text, precedents } = attempt;
    if (lost.length > 0) {
      const literals = lost.map(({ start, end }) => ({
        start,
        end,
        text: localiseNumber(text.slice(start, end), from, to),
      }));
      const hidden = [...attempt.hidden, ...literals];
      return {
        ...attempt,
        ...this.#reader.source(text, lead, hidden),
        hidden,
        opening: undefined,
        mostFaults: Infinity,
      };
    }
    const opening = openingFor(text, written, correctionsFor(text, precedents), this.#model.tokenizer);
    return opening && { ...attempt, opening, mostFaults: faults };
  }

  #guide(attempt: Attempt): Guide | undefined {
    if (attempt.precedents.length === 0) return undefined;
    const guide = guideBy(cuesFor(attempt, attempt.precedents));
    return attempt.opening ? insistOn(attempt.opening, guide, this.#model.tokenizer) : guide;
  }

  /** All have the same strength. */
  #attempt(passages: readonly Attempt[], options: LanguagePair & DecodeOptions): Promise<Reviewed[]> {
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
            guides: group.map((attempt) => this.#guide(attempt)),
            limit: (sentence) => Math.min(maxLength - 1, 3 * sources[sentence].length + 10),
            allows: (sentence, ids, id) =>
              writable(ids, id) && repeatsAtEnd([...ids, id]) <= repeats[sentence],
          },
          this.#model.adapters?.feeds(group[0].strength, adapter),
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
