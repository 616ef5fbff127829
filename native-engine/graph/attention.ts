import { reshape, transpose } from './arrange.ts';
import { apply, type Value } from './graph.ts';
import { add, scale, softmax } from './ops.ts';
import { matmul } from './products.ts';

/** What is attended to. Both are `[batch, heads, keys, headWidth]`. */
export interface Memory {
  readonly keys: Value;
  readonly values: Value;
}

/** `[batch, length, width]` → `[batch, heads, length, headWidth]` */
export function splitHeads(x: Value, heads: number): Value {
  const [batch, length, width] = x.shape;
  return transpose(reshape(x, [batch, length, heads, Number(width) / heads]), [0, 2, 1, 3]);
}

/**
 * Attention of `queries` `[batch, queries, width]`. The output has their shape. `bias` is added to the
 * scores, which like the `weights` are `[batch, heads, queries, keys]`.
 */
export function attend(
  queries: Value,
  { keys, values }: Memory,
  bias: Value,
  factor: number,
): { output: Value; weights: Value } {
  const scores = matmul(splitHeads(queries, Number(keys.shape[1])), transpose(keys));
  const weights = softmax(add(scale(scores, factor), bias));
  return { output: reshape(transpose(matmul(weights, values), [0, 2, 1, 3]), queries.shape), weights };
}

/** The output of `attend` from one fused operator. `bias` may have 1 for its heads, but not for its queries. */
export function attendFused(queries: Value, { keys, values }: Memory, bias: Value, factor: number): Value {
  return apply(
    'com.microsoft:MultiHeadAttention',
    [queries, keys, values, undefined, undefined, bias],
    queries,
    {
      num_heads: Number(keys.shape[1]),
      scale: { float: factor },
    },
  );
}
