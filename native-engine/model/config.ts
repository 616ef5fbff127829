export type Side = 'encoder' | 'decoder';

export interface StackConfig {
  readonly layers: number;
  readonly heads: number;
  readonly headWidth: number;
  readonly feedForward: number;
  readonly vocabulary: number;
}

export type Positions =
  /** Added to the embeddings: all sines, then all cosines. */
  | { readonly kind: 'sinusoidal' }
  /** A learnt bias on self-attention scores, by bucketed distance, shared by a stack's layers. */
  | { readonly kind: 'relative'; readonly buckets: number; readonly maxDistance: number };

/** Everything in which two Transformers differ, apart from their weights. Marian and T5 are two settings. */
export interface TransformerConfig {
  readonly width: number;
  readonly encoder: StackConfig;
  readonly decoder: StackConfig;
  readonly norm: 'layer' | 'rms';
  /** `pre` normalises each block's input and the stack's output; `post` each block's sum. */
  readonly normPlace: 'pre' | 'post';
  readonly normEpsilon: number;
  readonly positions: Positions;
  readonly activation: 'relu' | 'swish' | 'gelu';
  /** Whether projections, the output layer included, have biases. */
  readonly biases: boolean;
  /** Whether attention scores are divided by the square root of the head width. */
  readonly scaledAttention: boolean;
  /** Multiplies looked-up embeddings. */
  readonly embeddingScale: number;
  /** Multiplies the decoder's state before the output layer. */
  readonly outputScale: number;
  /** `all`: one table for source, target and output. `target`: one for target and output. `inputs`: one for source and target. */
  readonly tied: 'all' | 'target' | 'inputs' | 'none';
  /** The decoder's first input. An importer whose model starts from a zero vector gives this id a zero row. */
  readonly startId: number;
  readonly endId: number;
  /** The most tokens that either side was built for. */
  readonly maxLength: number;
}
