import { adapterLayout, type Adapter } from './adapter.ts';
import type { TransformerConfig } from './config.ts';
import type { Domain } from './domain.ts';
import { sizeOfAll } from './layout.ts';
import { readState, writeState } from './state-file.ts';

/** In a model's folder, the adapter that is merged into its weights. With it, foreign text can be spared some of that. */
export const MERGED_ADAPTER = 'tulka-merged-adapter';

interface Facts {
  readonly rank: number;
  /** How far through its memory it has learnt. */
  readonly mark: number;
  /** How many pairs it has learnt from. */
  readonly pairs: number;
  readonly domain: Domain;
  /** How many steps the optimiser's state has seen. */
  readonly steps: number;
}

export interface StoredAdapter extends Adapter, Facts {
  /** The optimiser's state, if it was saved and asked for. */
  readonly moments: readonly Float32Array[];
}

export function writeAdapter(
  path: string,
  { rank, mark, pairs, domain, steps, values, moments }: StoredAdapter,
): void {
  writeState<Facts>(path, { facts: { rank, mark, pairs, domain, steps }, arrays: [values, ...moments] });
}

/** Undefined if the file is missing or damaged. */
export function readAdapter(
  path: string,
  config: TransformerConfig,
  withMoments = false,
): StoredAdapter | undefined {
  const state = readState<Facts>(path, withMoments ? Infinity : 1);
  if (!state) return undefined;
  const [values, ...moments] = state.arrays;
  if (values.length !== sizeOfAll(adapterLayout(config, state.facts.rank))) {
    throw new Error(`${path} was learnt for another model.`);
  }
  return { ...state.facts, values, moments };
}

export function markOf(path: string): number {
  return readState<Facts>(path)?.facts.mark ?? 0;
}
