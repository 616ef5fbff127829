import type { Dim, Value } from '../graph/graph.ts';
import { add } from '../graph/ops.ts';
import { matmul } from '../graph/products.ts';
import type { TransformerConfig } from './config.ts';
import { isProjection, sizeOfAll, viewsOf, weightLayout, type Shape } from './layout.ts';
import type { Weights } from './transformer.ts';

/** Low-rank changes to every projection of a frozen model: `x·Wᵀ` becomes `x·Wᵀ + x·down·up`. */
export interface Adapter {
  readonly rank: number;
  /** The matrices of `adapterLayout`, one after another. */
  readonly values: Float32Array;
}

export function adapterLayout<Rank extends Dim>(
  config: TransformerConfig,
  rank: Rank,
): Map<string, readonly (Rank | number)[]> {
  const layout = new Map<string, readonly (Rank | number)[]>();
  for (const [name, shape] of weightLayout(config)) {
    if (!isProjection(name, shape)) continue;
    layout.set(`${name}.down`, [shape[1], rank]);
    layout.set(`${name}.up`, [rank, shape[0]]);
  }
  return layout;
}

/** An adapter that changes nothing yet. With `random`, which gives numbers in [0, 1), it is one that can learn. */
export function blankAdapter(config: TransformerConfig, rank: number, random?: () => number): Adapter {
  const layout: ReadonlyMap<string, Shape> = adapterLayout(config, rank);
  const values = new Float32Array(sizeOfAll(layout));
  for (const [name, view] of random ? viewsOf(layout, values) : []) {
    if (!name.endsWith('.down')) continue;
    const bound = Math.sqrt(rank / view.length);
    for (let index = 0; index < view.length; index++) view[index] = (2 * (random?.() ?? 0) - 1) * bound;
  }
  return { rank, values };
}

/** `base` with an adapter, whose matrices are the `matrices` of a graph. */
export function adapted(base: Weights, matrices: ReadonlyMap<string, Value>): Weights {
  return {
    ...base,
    multiply(x, name) {
      const [down, up] = [matrices.get(`${name}.down`), matrices.get(`${name}.up`)];
      const product = base.multiply(x, name);
      return down && up ? add(product, matmul(matmul(x, down), up)) : product;
    },
  };
}

/** Adds to `weight`, the one called `name`, what the adapter changes in it. */
export function merge(
  weight: Float32Array,
  name: string,
  config: TransformerConfig,
  { rank, values }: Adapter,
): Float32Array {
  const views = viewsOf(adapterLayout(config, rank), values);
  const [down, up] = [views.get(`${name}.down`), views.get(`${name}.up`)];
  if (!down || !up) return weight;
  const [inputs, outputs] = [down.length / rank, up.length / rank];
  const column = new Float32Array(rank);
  for (let output = 0; output < outputs; output++) {
    for (let inner = 0; inner < rank; inner++) column[inner] = up[inner * outputs + output];
    for (let input = 0; input < inputs; input++) {
      let change = 0;
      for (let inner = 0; inner < rank; inner++) change += down[input * rank + inner] * column[inner];
      weight[output * inputs + input] += change;
    }
  }
  return weight;
}
