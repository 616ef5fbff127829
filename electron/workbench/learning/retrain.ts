import { existsSync } from 'node:fs';
import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { SentencePair } from '../../../native-engine/decode/aligner.ts';
import type { Engine } from '../../../native-engine/service/engine.ts';
import type { ModelChoice, TranslateOptions } from '../../../native-engine/service/protocol.ts';
import type { RetrainingProgress } from '../../../native-engine/service/trainer-protocol.ts';
import { saveExport } from '../documents/files.ts';
import { removeFolder } from './files.ts';
import { FIRST_MARK } from './lessons.ts';
import { compare, lossCurve } from './report.ts';
import type { RetrainingReport, RetrainingState, Weights } from './views.ts';

/** What to train on, and how to tell whether it helped. */
export interface Trial extends Pick<RetrainingReport, 'baseline'>, Pick<TranslateOptions, 'examples'> {
  readonly training: readonly SentencePair[];
  readonly heldOut: readonly SentencePair[];
  /** The translations of the held-out pairs to beat, or the model that is to make them. */
  readonly before: readonly string[] | ModelChoice;
}

/** What a run keeps of its trial. */
type Test = Omit<Trial, 'training' | 'before'> & {
  readonly pairs: number;
  readonly before: readonly string[];
};

export interface Run {
  /** Holds confidential text. A run that finds its folder begun goes on from there. */
  readonly folder: string;
  readonly base: ModelChoice;
  readonly weights: Weights;
  readonly options: TranslateOptions;
  /** Stops the run before its next request. Stopping the engine ends the one under way. */
  readonly signal?: AbortSignal;
  plan(): Promise<Trial>;
  onState(state: RetrainingState): void;
}

export interface Retrained {
  /** Its new files lie in the run's folder. */
  readonly model: ModelChoice;
  /** Its translations of the held-out pairs. */
  readonly after: readonly string[];
  readonly report: RetrainingReport;
}

export const PREPARING: RetrainingState = {
  phase: 'preparing',
  fraction: 0,
  secondsLeft: null,
  device: null,
  losses: [],
};

const trainingFolder = ({ folder }: Run): string => join(folder, 'training');

async function translateHeldOut(
  engine: Engine,
  { options, signal }: Run,
  model: ModelChoice,
  { heldOut, examples }: Pick<Test, 'heldOut' | 'examples'>,
): Promise<string[]> {
  signal?.throwIfAborted();
  const sources = heldOut.map(({ source }) => source);
  return (await engine.translate(model, sources, { ...options, examples })).map(({ text }) => text);
}

/** The test's file is written last, so a folder that has it is fully set up. */
async function prepare(engine: Engine, run: Run): Promise<Test> {
  const { folder, base, weights, options, signal } = run;
  const path = join(folder, 'test.json');
  if (existsSync(path)) return JSON.parse(await readFile(path, 'utf8'));
  await removeFolder(folder);
  await mkdir(trainingFolder(run), { recursive: true, mode: 0o700 });
  const { training, before, ...trial } = await run.plan();
  const test = {
    ...trial,
    pairs: training.length,
    before: 'folder' in before ? await translateHeldOut(engine, run, before, trial) : before,
  };
  signal?.throwIfAborted();
  const { from, to } = options;
  await engine.planRetraining(base, trainingFolder(run), {
    from,
    to,
    pairs: training,
    weights,
    mark: FIRST_MARK,
  });
  await saveExport(path, Buffer.from(JSON.stringify(test)), []);
  return test;
}

async function train(engine: Engine, run: Run): Promise<Required<RetrainingProgress>> {
  /** The first answer includes the time that loading took, so the pace is measured from there. */
  let first: { readonly time: number; readonly done: number } | undefined;
  for (;;) {
    run.signal?.throwIfAborted();
    const { device, steps, losses, result } = await engine.advanceRetraining(run.base, trainingFolder(run));
    const [time, done] = [performance.now() / 1000, losses.length];
    if (result !== undefined) return { device, steps, losses, result };
    if (!first || done < first.done) first = { time, done };
    const secondsLeft =
      done > first.done ? ((time - first.time) / (done - first.done)) * (steps - done) : null;
    run.onState({
      phase: 'training',
      fraction: done / steps,
      secondsLeft,
      device,
      losses: lossCurve(losses),
    });
  }
}

/** Trains from the base model, and compares the result with what there was before. */
export async function retrain(engine: Engine, run: Run): Promise<Retrained> {
  run.onState(PREPARING);
  const test = await prepare(engine, run);
  const { device, result, losses: steps } = await train(engine, run);
  const losses = lossCurve(steps);
  run.onState({ phase: 'comparing', fraction: 1, secondsLeft: null, device, losses });
  const model =
    run.weights === 'all'
      ? { ...run.base, folder: result, cacheFolder: join(run.folder, 'cache') }
      : { ...run.base, adapter: result };
  const after = await translateHeldOut(engine, run, model, test);
  const { pairs, baseline, heldOut, before } = test;
  return {
    model,
    after,
    report: { pairs, baseline, losses, ...compare(heldOut, before, after, run.options.to) },
  };
}
