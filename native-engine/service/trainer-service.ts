import { existsSync } from 'node:fs';
import { markOf, readAdapter } from '../model/adapter-file.ts';
import { merge } from '../model/adapter.ts';
import { keyOf, type ModelChoice } from '../model/choice.ts';
import { writeHubModel } from '../model/export/hub.ts';
import { openCheckpoint } from '../model/import/open.ts';
import { Learner } from '../train/learner.ts';
import { planKey, writePlan } from '../train/plan.ts';
import { Retraining } from '../train/retraining.ts';
import { Keeper } from './keeper.ts';
import type { TrainerService } from './trainer-protocol.ts';

function exportModel({ folder, adapter: path }: ModelChoice, destination: string): void {
  const checkpoint = openCheckpoint(folder);
  const adapter = path === undefined ? undefined : readAdapter(path, checkpoint.config);
  if (path !== undefined && !adapter && existsSync(path))
    throw new Error(`${path} is damaged. Retrain to make it anew.`);
  const weights = checkpoint.openWeights();
  try {
    const read = (name: string): Float32Array =>
      adapter ? merge(weights.read(name), name, checkpoint.config, adapter) : weights.read(name);
    writeHubModel(checkpoint, read, destination);
  } finally {
    weights.close();
  }
}

/** Learning, within one process. Its requests take turns, since each changes a state. */
export function createTrainerService(): TrainerService {
  const learners = new Keeper<Learner>();
  const runs = new Keeper<Retraining>();
  let last: Promise<unknown> = Promise.resolve();
  const inTurn = <T>(work: () => T | Promise<T>): Promise<T> => {
    const result = last.then(work);
    last = result.catch(() => undefined);
    return result;
  };

  return {
    markOf: (adapter) => inTurn(() => markOf(adapter)),
    exportModel: (model, folder) => inTurn(() => exportModel(model, folder)),
    planRetraining: (model, folder, plan) => inTurn(() => writePlan(model, folder, plan)),
    learn: (model, lesson) =>
      inTurn(() => {
        const choice = { ...model, device: 'cpu' } as const;
        return learners.use(
          keyOf(choice),
          () => Learner.load(choice),
          (learner) => learner.learn(model.adapter, lesson),
        );
      }),
    advanceRetraining: (model, folder) =>
      inTurn(async () => {
        const progress = await runs.use(
          planKey(folder),
          () => Retraining.resume(model, folder),
          (run) => run.advance(),
        );
        if (progress.result) await runs.clear();
        return progress;
      }),
  };
}
