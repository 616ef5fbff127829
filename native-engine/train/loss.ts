import type { Graph, Value } from '../graph/graph.ts';
import { multiply, total } from '../graph/ops.ts';
import type { TransformerConfig } from '../model/config.ts';
import { pairFeeds } from '../model/inputs.ts';
import { forced } from '../model/programs.ts';
import type { Transformer } from '../model/transformer.ts';
import type { Tensors } from '../runtime/ort.ts';
import { floats } from '../runtime/tensors.ts';

/** A pair to learn from. The source has its lead and end mark; the target has no marks. */
export interface Example {
  readonly source: readonly number[];
  readonly target: readonly number[];
  /** The indices of target tokens that are read but not learnt. */
  readonly ignored?: readonly number[];
}

/** The mean cross-entropy of a batch's target tokens, as a scalar. */
export function lossOf(graph: Graph, transformer: Transformer): Value {
  const { askedLogProbs } = forced(graph, transformer);
  return total(multiply(askedLogProbs, graph.input('shares', 'float32', askedLogProbs.shape)));
}

export function lossFeeds(config: TransformerConfig, batch: readonly Example[]): Tensors {
  const feeds = pairFeeds(
    config,
    batch.map(({ source }) => source),
    batch.map(({ target }) => target),
  );
  const length = feeds.labels.dims[1];
  const tokens = batch.reduce(
    (count, { target, ignored = [] }) => count + target.length + 1 - ignored.length,
    0,
  );
  const shares = new Float32Array(batch.length * length);
  batch.forEach(({ target, ignored = [] }, row) => {
    shares.fill(-1 / tokens, row * length, row * length + target.length + 1);
    for (const index of ignored) shares[row * length + index] = 0;
  });
  return { ...feeds, shares: floats(shares, [batch.length, length, 1]) };
}
