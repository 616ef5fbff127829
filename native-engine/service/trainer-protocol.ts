import type { ModelChoice } from '../model/choice.ts';
import type { Lesson } from '../train/learner.ts';
import type { RetrainingPlan } from '../train/plan.ts';
import type { RetrainingProgress } from '../train/retraining.ts';

export type { Lesson, RetrainingPlan, RetrainingProgress };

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
