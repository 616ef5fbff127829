import type { Dim, Value } from './graph.ts';
import { add, matmul, reshape, scale, softmax, transpose } from './ops.ts';

/** Keys `[batch, heads, headWidth, keys]` and values `[batch, heads, keys, headWidth]`. */
export interface Memory {
  readonly keys: Value;
  readonly values: Value;
}

/** Keys and values of earlier steps, both `[rows, heads, steps, headWidth]`. */
export interface Past {
  readonly keys: Value;
  readonly values: Value;
}

function splitHeads(x: Value, heads: number, perm: readonly number[]): Value {
  const [batch, length, width] = x.shape;
  return transpose(reshape(x, [batch, length, heads, Number(width) / heads]), perm);
}

/** Lays out keys and values `[batch, keys, width]` for `attend`. */
export function memoryOf(keys: Value, values: Value, heads: number): Memory {
  return { keys: splitHeads(keys, heads, [0, 2, 3, 1]), values: splitHeads(values, heads, [0, 2, 1, 3]) };
}

/**
 * Attention of `queries` `[batch, queries, width]`. The output has their shape. `bias` is added to the
 * scores, which like the `weights` are `[batch, heads, queries, keys]`.
 */
export function attend(
  queries: Value,
  memory: Memory,
  bias: Value,
  factor: number,
): { output: Value; weights: Value } {
  const heads = Number(memory.keys.shape[1]);
  const scores = scale(matmul(splitHeads(queries, heads, [0, 2, 1, 3]), memory.keys), factor);
  const weights = softmax(add(scores, bias));
  return { output: reshape(transpose(matmul(weights, memory.values), [0, 2, 1, 3]), queries.shape), weights };
}

/** One step of self-attention as one fused operator. Query, key and value are `[rows, 1, width]`. */
export function attendToPast(
  [query, key, value]: readonly Value[],
  past: Past,
  bias: Value | undefined,
  factor: number,
  steps: Dim,
): { output: Value; past: Past } {
  const grown = { type: 'float32', shape: past.keys.shape.with(2, steps) } as const;
  const [output, keys, values] = query.graph.node(
    'com.microsoft:MultiHeadAttention',
    [query, key, value, undefined, undefined, bias, past.keys, past.values],
    [query, grown, grown],
    { num_heads: Number(past.keys.shape[1]), scale: { float: factor } },
  ) as Value[];
  return { output, past: { keys, values } };
}
