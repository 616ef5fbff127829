import type { Link, Translation } from '../decode/translation.ts';
import type { LanguagePair } from '../text/languages.ts';

export type Device = 'auto' | 'cpu' | 'gpu';
export type Precision = 'int8' | 'fp32';

/** Which model to run, and how. The engine keeps the last one loaded. */
export interface ModelChoice {
  readonly folder: string;
  /** Where weights that were prepared for running are kept. Safe to delete. */
  readonly cacheFolder: string;
  readonly device?: Device;
  readonly threads?: number;
  /** By default int8 on the CPU; the GPU always uses fp32. */
  readonly precision?: Precision;
}

export interface LoadedModel {
  readonly device: 'cpu' | 'gpu';
  readonly precision: Precision;
}

export interface TranslateOptions extends LanguagePair {
  readonly beam?: number;
  /** The most sentences decoded together. */
  readonly batch?: number;
  /** Pauses every request that is not urgent until this one is answered. */
  readonly urgent?: boolean;
}

export interface SentencePair {
  readonly source: string;
  readonly target: string;
}

/** What the engine's process offers. Requests may overlap, and each loads its model if need be. */
export interface EngineService {
  /** Loads a model, preparing its weights on first use. Rejects with the file and the cause if it is damaged. */
  load(model: ModelChoice): Promise<LoadedModel>;
  /** One translation for each plain text, of any length and any number of sentences. */
  translate(model: ModelChoice, texts: readonly string[], options: TranslateOptions): Promise<Translation[]>;
  /** Word alignment of translations that came from elsewhere. */
  align(model: ModelChoice, pairs: readonly SentencePair[], languages: LanguagePair): Promise<Link[][]>;
}
