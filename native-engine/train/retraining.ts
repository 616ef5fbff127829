import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { writeAdapter } from '../model/adapter-file.ts';
import { blankAdapter } from '../model/adapter.ts';
import type { Checkpoint } from '../model/checkpoint.ts';
import { openModel, type ModelChoice } from '../model/choice.ts';
import { writeHubModel } from '../model/export/hub.ts';
import { sizeOfAll, viewsOf, weightLayout } from '../model/layout.ts';
import { readState, writeState } from '../model/state-file.ts';
import { RANK } from './learner.ts';
import type { Example } from './loss.ts';
import { readPlan, runFiles, type StoredPlan } from './plan.ts';
import { seededRandom } from './random.ts';
import { batchesOf, rateShare } from './schedule.ts';
import { adapterOver, wholeModel } from './trainable.ts';
import { Trainer } from './trainer.ts';

export interface RetrainingProgress {
  readonly device: 'cpu' | 'gpu';
  readonly steps: number;
  /** The mean loss of a token, for each step so far. */
  readonly losses: readonly number[];
  /** Once all steps are done: an adapter's file, or a model's folder. It lies in the run's folder, and may be moved. */
  readonly result?: string;
}

const OPTIMISER = { beta1: 0.9, beta2: 0.99 };
const PEAK_RATE = { adapter: 6e-3, all: 1e-3 };
const MOST_THREADS = 8;
const SLICE_MS = 1000;
/** Checkpoints come this far apart, or further where writing them would take more than a twentieth of the time. */
const CHECKPOINT_MS = 10_000;

/** A run that was set up by `writePlan`. It ends the same however often it is interrupted. */
export class Retraining {
  readonly #checkpoint: Checkpoint;
  readonly #trainer: Trainer;
  readonly #plan: StoredPlan;
  readonly #files: ReturnType<typeof runFiles>;
  readonly #batches: Example[][];
  #losses: number[] = [];
  #nextCheckpoint = 0;

  private constructor(checkpoint: Checkpoint, trainer: Trainer, plan: StoredPlan, folder: string) {
    this.#checkpoint = checkpoint;
    this.#trainer = trainer;
    this.#plan = plan;
    this.#files = runFiles(folder);
    this.#batches = batchesOf(plan.examples, plan.weights);
    const saved = readState<number[]>(this.#files.checkpoint);
    const [values, ...moments] = saved?.arrays ?? [startingValues(checkpoint, plan.weights)];
    this.#losses = saved?.facts ?? [];
    trainer.restore({ values, moments, steps: this.#losses.length });
  }

  static async resume(choice: ModelChoice, folder: string): Promise<Retraining> {
    const plan = readPlan(folder);
    const threads = choice.threads ?? Math.min(availableParallelism(), MOST_THREADS);
    const model = await openModel({ ...choice, threads, device: plan.device });
    const trainable = plan.weights === 'all' ? wholeModel(model.checkpoint) : adapterOver(model, RANK);
    return new Retraining(
      model.checkpoint,
      await Trainer.create(trainable, OPTIMISER, model.settings),
      plan,
      folder,
    );
  }

  async advance(): Promise<RetrainingProgress> {
    const { device, weights } = this.#plan;
    const [losses, steps] = [this.#losses, this.#batches.length];
    for (const until = performance.now() + SLICE_MS; losses.length < steps && performance.now() < until;) {
      const loss = await this.#trainer.step(this.#batches[losses.length], {
        rate: PEAK_RATE[weights] * rateShare(losses.length, steps),
      });
      // Such a step was not applied, and JSON has no way to write its loss.
      losses.push(Number.isFinite(loss) ? loss : (losses.at(-1) ?? 0));
    }
    if (losses.length === steps) return { device, steps, losses, result: await this.#finish() };
    if (performance.now() >= this.#nextCheckpoint) await this.#save();
    return { device, steps, losses };
  }

  release(): Promise<void> {
    return this.#trainer.release();
  }

  async #save(): Promise<void> {
    const start = performance.now();
    const { values, moments } = await this.#trainer.state();
    writeState(this.#files.checkpoint, { facts: this.#losses, arrays: [values, ...moments] });
    const end = performance.now();
    this.#nextCheckpoint = end + Math.max(CHECKPOINT_MS, 20 * (end - start));
  }

  async #finish(): Promise<string> {
    const { weights, mark, pairs, domain } = this.#plan;
    const result = this.#files[weights];
    const { values } = await this.#trainer.state();
    if (weights === 'adapter')
      writeAdapter(result, { rank: RANK, values, moments: [], steps: 0, mark, pairs, domain });
    else if (!existsSync(result)) {
      const views = viewsOf(weightLayout(this.#checkpoint.config), values);
      writeHubModel(this.#checkpoint, (name) => views.get(name) as Float32Array, result);
    }
    return result;
  }
}

export function startingValues(checkpoint: Checkpoint, weights: StoredPlan['weights']): Float32Array {
  if (weights === 'adapter') return blankAdapter(checkpoint.config, RANK, seededRandom(1)).values;
  const layout = weightLayout(checkpoint.config);
  const values = new Float32Array(sizeOfAll(layout));
  const reader = checkpoint.openWeights();
  try {
    for (const [name, view] of viewsOf(layout, values)) view.set(reader.read(name));
  } finally {
    reader.close();
  }
  return values;
}
