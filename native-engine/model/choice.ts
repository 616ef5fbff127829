import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import type { RunSettings } from '../runtime/session.ts';
import type { Tokenizer } from '../text/tokenizer.ts';
import type { Checkpoint } from './checkpoint.ts';
import { openCheckpoint } from './import/open.ts';
import type { Precision } from './prepare.ts';

export type Device = 'auto' | 'cpu' | 'gpu';

/** Which model to run, and how. */
export interface ModelChoice {
  readonly folder: string;
  /** Where weights that were prepared for running are kept. Safe to delete. */
  readonly cacheFolder: string;
  /** For translating, `auto` is the CPU: a GPU decodes one segment no faster. */
  readonly device?: Device;
  readonly threads?: number;
  /** By default int8 on the CPU; the GPU always uses fp32. */
  readonly precision?: Precision;
  /** An adapter's file. It need not exist yet, and is read again whenever it has changed. */
  readonly adapter?: string;
  /** See `RunSettings`. */
  readonly profile?: string;
}

/** A model's files, and how its graphs are to run. */
export interface OpenedModel {
  readonly checkpoint: Checkpoint;
  readonly tokenizer: Tokenizer;
  readonly precision: Precision;
  readonly settings: RunSettings & { readonly folder: string };
}

/** Beyond this, the small products of a single sentence gain little and the editor loses its cores. */
const MOST_THREADS = 4;

export async function openModel(choice: ModelChoice): Promise<OpenedModel> {
  const checkpoint = openCheckpoint(choice.folder);
  const device = choice.device === 'gpu' ? 'gpu' : 'cpu';
  const threads = choice.threads ?? Math.min(availableParallelism(), MOST_THREADS);
  return {
    checkpoint,
    tokenizer: await checkpoint.loadTokenizer(),
    precision: device === 'gpu' ? 'fp32' : (choice.precision ?? 'int8'),
    settings: { device, threads, folder: choice.cacheFolder, profile: choice.profile },
  };
}

/** The same for choices that one loaded model can serve. Another model may come to lie in the same folder. */
export function keyOf({ folder, cacheFolder, device, threads, precision, adapter }: ModelChoice): string {
  const stamp = statSync(folder, { throwIfNoEntry: false })?.ctimeMs;
  return JSON.stringify([
    folder,
    stamp,
    cacheFolder,
    device === 'gpu',
    threads,
    precision,
    adapter === undefined,
  ]);
}
