import type { LanguagePair } from '../text/languages.ts';
import type { Tokenizer } from '../text/tokenizer.ts';
import type { TransformerConfig } from './config.ts';

/** Reads weights one at a time, so that a whole model never has to be in memory. */
export interface WeightReader {
  /** A weight of `weightLayout`, row-major, checked for its shape and for values that are not finite. */
  read(name: string): Float32Array;
  close(): void;
}

/** A model on disk, whatever its family and file format. Opening one reads no weights. */
export interface Checkpoint {
  readonly config: TransformerConfig;
  /** The files that the model consists of. */
  readonly files: readonly string[];
  /** The pairs that the model says it translates. Empty when it does not say. */
  readonly pairs: readonly LanguagePair[];
  loadTokenizer(): Promise<Tokenizer>;
  /** The ids that go before a source sentence. Throws, naming the pairs it has, for a pair that the model lacks. */
  lead(pair: LanguagePair, tokenizer: Tokenizer): number[];
  openWeights(): WeightReader;
}
