import { openModel, type ModelChoice } from '../../native-engine/model/choice.ts';
import { startingValues } from '../../native-engine/train/retraining.ts';
import { adapterOver, wholeModel } from '../../native-engine/train/trainable.ts';
import { Trainer } from '../../native-engine/train/trainer.ts';

export const BATCH = [
  { source: [5, 6, 7, 1], target: [8, 9, 9] },
  { source: [10, 1], target: [11, 12, 13, 14, 8] },
];

/** A trainer at its start, as a retraining has it. */
export async function trainerOf(choice: ModelChoice, weights: 'adapter' | 'all') {
  const model = await openModel(choice);
  const trainable = weights === 'all' ? wholeModel(model.checkpoint) : adapterOver(model, 16);
  const trainer = await Trainer.create(trainable, { beta1: 0.9, beta2: 0.99 }, model.settings);
  trainer.restore({ values: startingValues(model.checkpoint, weights), moments: [], steps: 0 });
  return trainer;
}
