import { attend, splitHeads, type Memory } from '../graph/attention.ts';
import type { Value } from '../graph/graph.ts';
import { gather, transpose } from '../graph/arrange.ts';
import { layerNorm, rmsNorm } from '../graph/norms.ts';
import { add, gelu, relu, scale, swish } from '../graph/ops.ts';
import type { Side, TransformerConfig } from './config.ts';
import { embeddingName } from './layout.ts';

/** How a graph holds the weights of `weightLayout`: as constants or inputs, in floats or integers. */
export interface Weights {
  /** Whether `multiply` works in floats. */
  readonly exact: boolean;
  /** A table or a vector, as the layout has it. */
  tensor(name: string): Value;
  /** `x` `[…, inputs]` times the transpose of the `[outputs, inputs]` matrix called `name`. */
  multiply(x: Value, name: string): Value;
}

/** The tokens that enter a stack. */
export interface Tokens {
  /** `[batch, length]` */
  readonly ids: Value<'int32'>;
  /** Sinusoids `[length, width]`, or distance buckets `[batch or 1, queries, keys]`. */
  readonly positions: Value | Value<'int32'>;
}

/** Self-attention over a layer's query, key and value, each `[batch, length, width]`. `bias` goes on its scores. */
export type SelfAttention = (projections: Value[], bias: Value, layer: number) => Value;
/** Attention of a decoder layer's queries to the source. */
export type CrossAttention = (queries: Value, layer: number) => Value;

const ACTIVATIONS = { relu, swish, gelu };

/**
 * The Transformer, for every model family and every use. Callers decide only how weights are held and
 * where attention finds its keys: in the same run, or in a cache.
 */
export class Transformer {
  readonly config: TransformerConfig;
  readonly weights: Weights;

  constructor(config: TransformerConfig, weights: Weights) {
    this.config = config;
    this.weights = weights;
  }

  /** What each decoder layer attends to. `padding` `[batch, 1, 1, length]` is added to attention scores. */
  encode(source: Tokens, padding: Value): Memory[] {
    const states = this.#stack('encoder', source, padding, this.wholeAttention('encoder'));
    return Array.from({ length: this.config.decoder.layers }, (_, layer) => {
      const [keys, values] = ['key', 'value'].map((part) =>
        splitHeads(this.#project(states, `decoder.${layer}.cross.${part}`), this.config.decoder.heads),
      );
      return { keys, values };
    });
  }

  /** The states `[batch, length, width]` from which the next tokens are predicted. `mask` hides later tokens. */
  decode(target: Tokens, mask: Value, self: SelfAttention, cross: CrossAttention): Value {
    return scale(this.#stack('decoder', target, mask, self, cross), this.config.outputScale);
  }

  /** `[batch, length, vocabulary]` */
  logits(states: Value): Value {
    return this.#biased(this.weights.multiply(states, embeddingName(this.config, 'output')), 'output');
  }

  /** Self-attention over whole sequences at once. */
  wholeAttention(side: Side): SelfAttention {
    const { heads } = this.config[side];
    return ([queries, keys, values], bias) => {
      const memory = { keys: splitHeads(keys, heads), values: splitHeads(values, heads) };
      return attend(queries, memory, bias, this.attentionScale(side)).output;
    };
  }

  attentionScale(side: Side): number {
    return this.config.scaledAttention ? this.config[side].headWidth ** -0.5 : 1;
  }

  #stack(
    side: Side,
    { ids, positions }: Tokens,
    mask: Value,
    self: SelfAttention,
    cross?: CrossAttention,
  ): Value {
    const { config, weights } = this;
    let x = scale(gather(weights.tensor(embeddingName(config, side)), ids), config.embeddingScale);
    let bias = mask;
    if (positions.type === 'float32') x = add(x, positions);
    else bias = add(transpose(gather(weights.tensor(`${side}.positions`), positions), [0, 3, 1, 2]), mask);

    for (let layer = 0; layer < config[side].layers; layer++) {
      x = this.#block(x, `${side}.${layer}.self`, (project) =>
        self(['query', 'key', 'value'].map(project), bias, layer),
      );
      if (cross) x = this.#block(x, `${side}.${layer}.cross`, (project) => cross(project('query'), layer));
      x = this.#block(x, `${side}.${layer}.feed`, (project) => ACTIVATIONS[config.activation](project('in')));
    }
    return config.normPlace === 'pre' ? this.#norm(x, side) : x;
  }

  /** A residual block. `body` gets projections of the block's input, and its result goes through `out`. */
  #block(x: Value, name: string, body: (project: (part: string) => Value) => Value): Value {
    const pre = this.config.normPlace === 'pre';
    const input = pre ? this.#norm(x, name) : x;
    const inner = body((part) => this.#project(input, `${name}.${part}`));
    const total = add(x, this.#project(inner, `${name}.out`));
    return pre ? total : this.#norm(total, name);
  }

  #project(x: Value, name: string): Value {
    return this.#biased(this.weights.multiply(x, `${name}.weight`), name);
  }

  #biased(x: Value, name: string): Value {
    return this.config.biases ? add(x, this.weights.tensor(`${name}.bias`)) : x;
  }

  #norm(x: Value, name: string): Value {
    const { norm, normEpsilon } = this.config;
    const weight = this.weights.tensor(`${name}.norm.weight`);
    if (norm === 'rms') return rmsNorm(x, weight, normEpsilon);
    return layerNorm(x, weight, this.weights.tensor(`${name}.norm.bias`), normEpsilon);
  }
}
