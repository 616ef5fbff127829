import type { SentencePair } from '../decode/aligner.ts';
import type { ModelChoice } from '../decode/model.ts';
import type { LanguagePair } from '../text/languages.ts';

/** Plain texts, without tags. */
export interface Lesson extends LanguagePair {
  /** Newly approved, oldest first. Each is learnt in turn. */
  readonly pairs: readonly SentencePair[];
  /** A few pairs drawn from the rest of the memory, which are gone over again so that they are not forgotten. */
  readonly earlier: readonly SentencePair[];
  /** How far through its memory the adapter is after this lesson. It is saved with the weights, in one step. */
  readonly mark: number;
}

export interface RetrainingPlan extends LanguagePair {
  readonly pairs: readonly SentencePair[];
  readonly weights: 'adapter' | 'all';
  /** The mark of the adapter that results. */
  readonly mark: number;
}

export interface RetrainingProgress {
  readonly device: 'cpu' | 'gpu';
  readonly steps: number;
  /** The mean loss of a token, for each step so far. */
  readonly losses: readonly number[];
  /** Once all steps are done: an adapter's file, or a model's folder. It lies in the run's folder, and may be moved. */
  readonly result?: string;
}

/** What a process does for learning. Every request can be repeated after a crash. */
export interface TrainerService {
  /**
   * Updates the file `model.adapter` atomically, creating it if need be. Does nothing if its mark is already
   * `lesson.mark` or more. Always on the CPU, and the same lessons give the same adapter.
   */
  learn(model: ModelChoice & { readonly adapter: string }, lesson: Lesson): Promise<void>;
  /** The mark of an adapter's file: 0 if there is none, or if it is damaged. */
  markOf(adapter: string): Promise<number>;
  /** Sets up a run in `folder`, from the base model alone. The folder holds confidential text until it is deleted. */
  planRetraining(model: ModelChoice, folder: string, plan: RetrainingPlan): Promise<void>;
  /**
   * Trains on for a second or two. To pause, stop calling; after a crash, call again, and it goes on from its last
   * checkpoint; to cancel, delete the folder. The device `auto` is a real GPU where there is one.
   */
  advanceRetraining(model: ModelChoice, folder: string): Promise<RetrainingProgress>;
  /** Writes the model in the Hugging Face layout, with `model.adapter` merged in. */
  exportModel(model: ModelChoice, folder: string): Promise<void>;
}
