import type { SentencePair } from '../decode/aligner.ts';
import type { TranslateOptions as TranslatorOptions } from '../decode/translator.ts';
import type { Device, ModelChoice } from '../decode/model.ts';
import type { Link, Translation } from '../decode/translation.ts';
import type { Precision } from '../model/prepare.ts';
import type { LanguagePair } from '../text/languages.ts';

export type { Device, ModelChoice, Precision, SentencePair };

export interface LoadedModel {
  readonly device: 'cpu' | 'gpu';
  readonly precision: Precision;
}

export interface TranslateOptions extends Omit<TranslatorOptions, 'pause' | 'adapter'> {
  /** Pauses every request that is not urgent until this one is answered. */
  readonly urgent?: boolean;
}

/** What the engine's process offers. Requests may overlap. Each loads its model, unless that was the last one used. */
export interface EngineService {
  /** Loads a model, preparing its weights on first use. Rejects with the file and the cause if it is damaged. */
  load(model: ModelChoice): Promise<LoadedModel>;
  /** One translation for each plain text, of any length and any number of sentences. */
  translate(model: ModelChoice, texts: readonly string[], options: TranslateOptions): Promise<Translation[]>;
  /** Word alignment of translations that came from elsewhere. */
  align(model: ModelChoice, pairs: readonly SentencePair[], languages: LanguagePair): Promise<Link[][]>;
}
