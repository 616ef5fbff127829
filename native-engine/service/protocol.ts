import type { SentencePair } from '../decode/aligner.ts';
import type { Choosing } from '../decode/assist/alternatives.ts';
import type { Completion, Typing } from '../decode/assist/completion.ts';
import type { TranslateOptions as TranslatorOptions } from '../decode/translator.ts';
import type { Device, ModelChoice } from '../decode/model.ts';
import type { Link, Translation } from '../decode/translation.ts';
import type { Precision } from '../model/prepare.ts';
import type { LanguagePair } from '../text/languages.ts';

export type { Choosing, Completion, Typing, Device, ModelChoice, Precision, SentencePair };

export interface LoadedModel {
  readonly device: 'cpu' | 'gpu';
  readonly precision: Precision;
}

export interface TranslateOptions extends Omit<TranslatorOptions, 'pause' | 'adapter'> {
  /** Pauses every request that is not urgent until this one is answered. */
  readonly urgent?: boolean;
  /** Runs only while the translator is not at work. */
  readonly idle?: boolean;
}

/** What the engine's process offers. Requests may overlap. Each loads its model, unless that was the last one used. */
export interface EngineService {
  /** Loads a model, preparing its weights on first use. Rejects with the file and the cause if it is damaged. */
  load(model: ModelChoice): Promise<LoadedModel>;
  /** One translation for each plain text, of any length and any number of sentences. */
  translate(model: ModelChoice, texts: readonly string[], options: TranslateOptions): Promise<Translation[]>;
  /** Goes before all else, and makes way. Undefined if a later one has overtaken it. */
  complete(model: ModelChoice, typing: Typing, languages: LanguagePair): Promise<Completion | undefined>;
  /** Urgent. The words that could stand at a place in a translation, the likeliest first. */
  alternatives(model: ModelChoice, choosing: Choosing, languages: LanguagePair): Promise<string[]>;
  /** Has `idle` requests rest for a second. */
  makeWay(): Promise<void>;
  /** Word alignment of translations that came from elsewhere. */
  align(model: ModelChoice, pairs: readonly SentencePair[], languages: LanguagePair): Promise<Link[][]>;
}
