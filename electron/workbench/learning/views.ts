import type { Segment } from '../../formats/segment.ts';
import type { WordDiff } from '../memory/views.ts';

/** Learning as you go, in the open project. */
export type LearningStatus =
  /** No project is open, it has no model, or one of its switches is off. */
  | { readonly state: 'off' }
  /** The counts are of the memory's entries. `rebuilding` goes over the memory again, for a new adapter. */
  | { readonly state: 'idle' | 'learning' | 'rebuilding'; readonly learnt: number; readonly waiting: number }
  | { readonly state: 'failed'; readonly learnt: number; readonly waiting: number; readonly cause: string };

/** How much some suggestions were changed before they were confirmed. `edits / words` is their TER. */
export interface Effort {
  readonly segments: number;
  /** Those that needed no edit. */
  readonly unchanged: number;
  readonly edits: number;
  /** In the confirmed targets. */
  readonly words: number;
}

export interface EffortSummary {
  readonly total: Effort;
  /** Up to 40 runs of about equally many confirms, oldest first. `until` is the time of a run's last. */
  readonly periods: readonly (Effort & { readonly until: number })[];
}

/** What learning did to a suggestion. */
export interface LearntChange {
  /** What the base model alone suggests. */
  readonly base: Segment;
  /** From that to the suggestion. */
  readonly diff: WordDiff;
}

export type Weights = 'adapter' | 'all';

export interface Scores {
  readonly bleu: number;
  readonly ter: number;
}

export interface RetrainingExample {
  readonly source: string;
  readonly approved: string;
  /** From the translation before to the one after. */
  readonly diff: WordDiff;
}

export interface RetrainingReport {
  /** Trained on. */
  readonly pairs: number;
  readonly heldOut: number;
  /**
   * What `before` is: the `current` version, which has not seen the held-out pairs; what it had `suggested` for
   * them before it learnt them; or the `base` model.
   */
  readonly baseline: 'current' | 'suggested' | 'base';
  readonly before: Scores;
  readonly after: Scores;
  /** Better by one score and no worse by the other. Only then is the new version activated. */
  readonly better: boolean;
  /** Up to 10 held-out pairs whose translation changed. Emptied when entries are deleted from the memory. */
  readonly examples: readonly RetrainingExample[];
  readonly losses: readonly LossPoint[];
}

/** A curve has at most 200 points, each the mean of the steps since the one before. */
export interface LossPoint {
  readonly step: number;
  readonly loss: number;
}

export interface RetrainingState {
  readonly phase: 'preparing' | 'training' | 'comparing';
  /** Of the training, from 0 to 1. */
  readonly fraction: number;
  readonly secondsLeft: number | null;
  readonly device: 'cpu' | 'gpu' | null;
  readonly losses: readonly LossPoint[];
}

/** A memory has at most one unfinished retraining. One that was `running` goes on when the app next starts. */
export interface RetrainingView extends RetrainingState {
  readonly model: string;
  readonly weights: Weights;
  /** Tulka started it, after a deletion or for a new base model. */
  readonly rebuild: boolean;
  readonly state: 'running' | 'paused' | 'failed';
  /** Why it failed. */
  readonly cause: string | null;
}

/** What one base model has learnt from one memory. The active version goes on learning from each confirm. */
export interface VersionView {
  readonly id: number;
  readonly model: string;
  /** What Retrain trained. Null for a version that has only learnt as you went. */
  readonly weights: Weights | null;
  readonly active: boolean;
  readonly createdAt: number;
  readonly report: RetrainingReport | null;
}
