import { languageOf } from '../entities/phrase.ts';
import type { LanguagePair } from '../text/languages.ts';
import type { Attempt, Plan, Tools } from './attempt.ts';
import { batchesOf } from './batches.ts';
import type { Model } from './model.ts';
import type { Reader } from './reader.ts';
import { MissingCapitals } from './safeguards/capitals.ts';
import { mostRepeats, repeatsAtEnd } from './safeguards/repeats.ts';
import type { Hypothesis, SearchOptions } from './search.ts';
import { Speller } from './steer/speller.ts';

export interface DecodeOptions extends Pick<SearchOptions, 'pause'> {
  readonly beam?: number;
  /** The most sentences decoded together. */
  readonly batch?: number;
  /** Takes the place of the adapter that the model was loaded with. */
  readonly adapter?: string;
}

const BEAM = 4;
const BATCH = 32;

export interface Job<T> {
  plan(tools: Tools): Plan<T>;
  /** How much of the adapter applies, from 0 to 1. */
  readonly strength: number;
}

/** Carries out plans, with their searches in batches. */
export class Runner {
  readonly #model: Model;
  readonly #reader: Reader;
  readonly #speller: Speller;

  constructor(model: Model, reader: Reader) {
    this.#model = model;
    this.#reader = reader;
    this.#speller = new Speller(model.tokenizer, model.checkpoint.config);
  }

  async run<T>(jobs: readonly Job<T>[], options: LanguagePair & DecodeOptions): Promise<T[]> {
    const tools: Tools = {
      reader: this.#reader,
      speller: this.#speller,
      capitals: new MissingCapitals(this.#model, options.to),
      languages: options,
      language: languageOf(options.to),
    };
    const plans = jobs.map((job) => job.plan(tools));
    const results: T[] = [];
    const waiting: (Attempt & { index: number })[] = [];
    const advance = async (index: number, found: readonly Hypothesis[]): Promise<void> => {
      const step = await plans[index].next(found);
      if (step.done) results[index] = step.value;
      else waiting.push({ ...step.value, index });
    };

    for (const index of plans.keys()) await advance(index, []);
    while (waiting.length > 0) {
      for (const [strength, group] of Map.groupBy(waiting.splice(0), ({ index }) => jobs[index].strength)) {
        for (const batch of batchesOf(group, ({ source }) => source.ids.length, options.batch ?? BATCH)) {
          const attempts = batch.map((place) => group[place]);
          const found = await this.#search(attempts, strength, tools, options);
          for (const [place, { index }] of attempts.entries()) await advance(index, found[place]);
        }
      }
    }
    return results;
  }

  /** Keeps the model from writing what is no text, and from repeating itself. */
  async #search(
    attempts: readonly Attempt[],
    strength: number,
    { capitals }: Tools,
    { beam = BEAM, pause, adapter }: DecodeOptions,
  ): Promise<Hypothesis[][]> {
    const { tokenizer, checkpoint, adapters } = this.#model;
    const { maxLength, endId } = checkpoint.config;
    const writable = (ids: readonly number[], id: number): boolean => {
      if (id === endId) return ids.length > 0;
      return id === tokenizer.unknownId ? capitals.mayFollow(ids) : tokenizer.piece(id) !== '';
    };
    const sources = attempts.map(({ source }) => source.ids);
    const openings = attempts.map(({ opening = [] }) => opening);
    const repeats = sources.map((ids) => Math.max(2, mostRepeats(ids)) + 1);
    await pause?.();
    return this.#model.search(
      sources,
      {
        beam,
        pause,
        openings,
        recurs: attempts[0].recurs,
        guides: attempts.map(({ guide }) => guide),
        limit: (sentence) =>
          Math.min(
            maxLength - 1,
            openings[sentence].length + (attempts[sentence].most ?? 3 * sources[sentence].length + 10),
          ),
        allows: (sentence, ids, id, course) =>
          course?.spellings?.has(ids.length) ||
          (writable(ids, id) && repeatsAtEnd([...ids, id]) <= repeats[sentence]),
      },
      adapters?.feeds(strength, adapter),
    );
  }
}
