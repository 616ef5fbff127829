import type { SentencePair } from '../decode/aligner.ts';
import { absurdSurprise } from '../decode/approved.ts';
import { Reader } from '../decode/reader.ts';
import { readAdapter, writeAdapter, type StoredAdapter } from '../model/adapter-file.ts';
import { blankAdapter } from '../model/adapter.ts';
import { openModel, type ModelChoice, type OpenedModel } from '../model/choice.ts';
import { widened } from '../model/domain.ts';
import { stampOf } from '../model/state-file.ts';
import type { LanguagePair } from '../text/languages.ts';
import { examplesOf } from './examples.ts';
import { seededRandom } from './random.ts';
import { adapterOver } from './trainable.ts';
import { Trainer } from './trainer.ts';

/** Plain texts, without tags. */
export interface Lesson extends LanguagePair {
  /** Newly approved, oldest first. Each is learnt in turn. */
  readonly pairs: readonly SentencePair[];
  /** How far through its memory the adapter is after this lesson. It is saved with the weights, in one step. */
  readonly mark: number;
}

export const RANK = 16;
/** With no momentum, a step is wholly about its own pair. */
const OPTIMISER = { beta1: 0, beta2: 0.99 };
/** For one step on each pair. A second step, or going over earlier pairs, makes a model too sure of itself. */
const RATE = 2.5e-3;
/** The rate has fallen to 1/√2 after this many pairs, as there is then more to spoil than to gain. */
const SETTLING = 1000;
/** The most sentences in one step. */
const BATCH = 8;

type Progress = Pick<StoredAdapter, 'mark' | 'pairs' | 'domain'>;

/** Teaches an adapter one approved pair at a time. */
export class Learner {
  readonly #model: OpenedModel;
  readonly #reader: Reader;
  readonly #trainer: Trainer;
  /** The file that the trainer's state was last written to, which then need not be read. */
  #held: (Progress & { stamp: string }) | undefined;

  private constructor(model: OpenedModel, trainer: Trainer) {
    this.#model = model;
    this.#reader = new Reader(model);
    this.#trainer = trainer;
  }

  static async load(choice: ModelChoice): Promise<Learner> {
    const model = await openModel(choice);
    return new Learner(model, await Trainer.create(adapterOver(model, RANK), OPTIMISER, model.settings));
  }

  async learn(path: string, lesson: Lesson): Promise<void> {
    const before = this.#held?.stamp === stampOf(path) ? this.#held : this.#restore(path);
    if (before.mark >= lesson.mark) return;
    this.#held = undefined;
    const rate = RATE / Math.sqrt(1 + before.pairs / SETTLING);
    for (const pair of lesson.pairs) await this.#step(pair, lesson, rate);
    const progress = {
      mark: lesson.mark,
      pairs: before.pairs + lesson.pairs.length,
      domain: widened(
        before.domain,
        lesson.pairs.map(({ source }) => source),
      ),
    };
    writeAdapter(path, { ...(await this.#trainer.state()), ...progress, rank: RANK });
    this.#held = { ...progress, stamp: stampOf(path) };
  }

  #restore(path: string): Progress {
    const { config } = this.#model.checkpoint;
    const stored = readAdapter(path, config, true);
    this.#held = undefined;
    this.#trainer.restore(
      stored ?? { ...blankAdapter(config, RANK, seededRandom(1)), moments: [], steps: 0 },
    );
    return stored ?? { mark: 0, pairs: 0, domain: [] };
  }

  release(): Promise<void> {
    return this.#trainer.release();
  }

  async #step(pair: SentencePair, languages: LanguagePair, rate: number): Promise<void> {
    const examples = examplesOf(this.#reader, pair, languages);
    for (let first = 0; first < examples.length; first += BATCH) {
      const batch = examples.slice(first, first + BATCH);
      const tokens = batch.reduce((count, { target }) => count + target.length + 1, 0);
      await this.#trainer.step(batch, { rate, worstLoss: absurdSurprise(tokens) });
    }
  }
}
