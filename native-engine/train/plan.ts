import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { SentencePair } from '../decode/aligner.ts';
import { Reader } from '../decode/reader.ts';
import { openModel, type ModelChoice } from '../model/choice.ts';
import { widened, type Domain } from '../model/domain.ts';
import { gpuPays } from '../runtime/devices.ts';
import type { LanguagePair } from '../text/languages.ts';
import { examplesOf } from './examples.ts';
import type { Example } from './loss.ts';

export interface RetrainingPlan extends LanguagePair {
  readonly pairs: readonly SentencePair[];
  readonly weights: 'adapter' | 'all';
  /** The mark of the adapter that results. */
  readonly mark: number;
}

/** All that a run needs to start, or to start again. */
export interface StoredPlan extends Pick<RetrainingPlan, 'weights' | 'mark'> {
  readonly device: 'cpu' | 'gpu';
  readonly pairs: number;
  readonly domain: Domain;
  readonly examples: readonly Example[];
}

export function runFiles(
  folder: string,
): Record<'plan' | 'checkpoint' | 'adapter' | 'all' | 'probing', string> {
  const [plan, checkpoint, adapter, all, probing] = [
    'plan.json',
    'checkpoint',
    'adapter',
    'model',
    'probing',
  ].map((name) => join(folder, name));
  return { plan, checkpoint, adapter, all, probing };
}

export async function writePlan(
  choice: ModelChoice,
  folder: string,
  { pairs, weights, mark, ...languages }: RetrainingPlan,
): Promise<void> {
  const model = await openModel(choice);
  const reader = new Reader(model);
  const examples = pairs.flatMap((pair) => examplesOf(reader, pair, languages));
  if (examples.length === 0)
    throw new Error('None of the pairs can be learnt from: they are empty, too long or too uneven.');

  const files = runFiles(folder);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const file of [files.plan, files.checkpoint, files.adapter, files.all])
    rmSync(file, { force: true, recursive: true });
  const auto = (choice.device ?? 'auto') === 'auto';
  const device = auto ? await bestDevice(files.probing, model.settings.threads) : model.settings.device;
  const plan: StoredPlan = {
    device,
    weights,
    mark,
    pairs: pairs.length,
    domain: widened(
      [],
      pairs.map(({ source }) => source),
    ),
    examples,
  };
  writeFileSync(`${files.plan}.part`, JSON.stringify(plan), { flush: true });
  renameSync(`${files.plan}.part`, files.plan);
}

/** A faulty driver can abort the process. The `marker` is then still there for the next try, which leaves the GPU alone. */
async function bestDevice(marker: string, threads: number): Promise<StoredPlan['device']> {
  if (existsSync(marker)) return 'cpu';
  writeFileSync(marker, '');
  const pays = await gpuPays(threads);
  rmSync(marker);
  return pays ? 'gpu' : 'cpu';
}

export function readPlan(folder: string): StoredPlan {
  return JSON.parse(readFileSync(runFiles(folder).plan, 'utf8')) as StoredPlan;
}

/** Differs for each plan that is written, even into the same folder. */
export function planKey(folder: string): string {
  return `${folder}\n${statSync(runFiles(folder).plan).ctimeMs}`;
}
