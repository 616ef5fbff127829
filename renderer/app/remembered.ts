import type { Api, LanguagePair } from '../../electron/workbench/api.ts';
import type { CommandId } from '../commands/commands.ts';

/** The top line of the grid and how far it is scrolled out of view, while the cursor was in `segmentId`. */
export interface ScrollPlace {
  readonly segmentId: number;
  readonly line: number;
  readonly offset: number;
}

/** Conveniences of this window. Nothing of the translator's work is kept here. */
interface Remembered {
  pair: LanguagePair;
  pretranslation: Omit<Parameters<Api['pretranslate']>[0], 'projectId' | 'documentId'>;
  /** Those last chosen in the palette. */
  commands: CommandId[];
  [scroll: `scroll:${number}`]: ScrollPlace;
}

export function recall<K extends keyof Remembered>(key: K): Remembered[K] | undefined {
  return JSON.parse(localStorage.getItem(key) ?? 'null') ?? undefined;
}

export function remember<K extends keyof Remembered>(key: K, value: Remembered[K]): void {
  localStorage.setItem(key, JSON.stringify(value));
}

export function lastPair(): LanguagePair {
  return recall('pair') ?? { from: 'en', to: 'de' };
}
