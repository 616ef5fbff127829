import type { Dim, Graph, Value } from '../graph/graph.ts';
import type { Tensor, Tensors } from '../runtime/ort.ts';
import { floats, integers } from '../runtime/tensors.ts';
import type { Side, TransformerConfig } from './config.ts';
import type { Tokens } from './transformer.ts';

/** Added to a score, this leaves it no weight, and still gives no NaN when added twice. */
export const MASKED = -1e9;

export type Sentences = readonly (readonly number[])[];

/** The bucket of a key that lies `behind` tokens before its query. */
export type BucketOf = (behind: number) => number;

/** Declares the inputs that `tokenFeeds` fills. With `views`, the shape of its buckets, each row has its own position. */
export function tokenInputs(
  graph: Graph,
  config: TransformerConfig,
  side: Side,
  [batch, length]: readonly Dim[],
  views?: readonly Dim[],
): Tokens {
  return {
    ids: graph.input(`${side}Ids`, 'int32', [batch, length]),
    positions:
      config.positions.kind === 'sinusoidal'
        ? graph.input(`${side}Positions`, 'float32', [views ? batch : 1, length, config.width])
        : graph.input(`${side}Positions`, 'int32', views ?? [1, length, length]),
  };
}

/** Whole `sentences`, padded to one length. */
export function tokenFeeds(config: TransformerConfig, side: Side, sentences: Sentences): Tensors {
  const ids = padded(sentences);
  const length = ids.dims[1];
  const bucketOf = bucketing(config, side);
  const buckets = (): Int32Array =>
    new Int32Array(length * length).map((_, index) =>
      bucketOf(Math.floor(index / length) - (index % length)),
    );
  const positions =
    config.positions.kind === 'sinusoidal'
      ? floats(sinusoids(config.width, [...Array(length).keys()]), [1, length, config.width])
      : integers(buckets(), [1, length, length]);
  return { [`${side}Ids`]: ids, [`${side}Positions`]: positions };
}

/** For `forced`. `sources` have their end marks; `targets` have no marks. */
export function pairFeeds(config: TransformerConfig, sources: Sentences, targets: Sentences): Tensors {
  const labels = padded(targets.map((ids) => [...ids, config.endId]));
  return {
    ...tokenFeeds(config, 'encoder', sources),
    ...tokenFeeds(
      config,
      'decoder',
      targets.map((ids) => [config.startId, ...ids]),
    ),
    padding: paddingFor(sources),
    causalMask: causalMaskFor(labels.dims[1]),
    labels,
  };
}

/** `[sentences, longest]`, with zeros after each sentence's end. */
function padded(sentences: Sentences): Tensor {
  const length = longest(sentences);
  const ids = new Int32Array(sentences.length * length);
  sentences.forEach((sentence, row) => ids.set(sentence, row * length));
  return integers(ids, [sentences.length, length]);
}

export function paddingInput(graph: Graph, queries: Dim = 1): Value {
  return graph.input('padding', 'float32', ['sentences', 1, queries, 'source']);
}

/** Hides from attention what lies beyond each source sentence's end. */
export function paddingFor(sentences: Sentences, queries = 1, length = longest(sentences)): Tensor {
  const mask = new Float32Array(sentences.length * queries * length);
  for (let row = 0; row < sentences.length * queries; row++) {
    mask.fill(MASKED, row * length + sentences[Math.floor(row / queries)].length, (row + 1) * length);
  }
  return floats(mask, [sentences.length, 1, queries, length]);
}

/** `[length, length]`: hides from each token those after it. */
function causalMaskFor(length: number): Tensor {
  const mask = new Float32Array(length * length);
  for (let row = 0; row < length; row++) mask.fill(MASKED, row * length + row + 1, (row + 1) * length);
  return floats(mask, [length, length]);
}

function longest(sentences: Sentences): number {
  return sentences.reduce((length, sentence) => Math.max(length, sentence.length), 0);
}

/** `[positions, width]` */
export function sinusoids(width: number, positions: readonly number[]): Float32Array {
  const half = width / 2;
  const table = new Float32Array(positions.length * width);
  for (let column = 0; column < half; column++) {
    const rate = 10_000 ** (-column / half);
    positions.forEach((position, row) => {
      table[row * width + column] = Math.sin(position * rate);
      table[row * width + half + column] = Math.cos(position * rate);
    });
  }
  return table;
}

/**
 * The encoder has half of the buckets for each direction; the decoder looks only backwards. Of a direction's
 * buckets, half hold one distance each, and the others widen logarithmically up to `maxDistance`.
 */
export function bucketing({ positions }: TransformerConfig, side: Side): BucketOf {
  if (positions.kind !== 'relative') return () => 0;
  const { maxDistance } = positions;
  const range = side === 'encoder' ? positions.buckets >> 1 : positions.buckets;
  const exact = range >> 1;
  const byDistance = Array.from({ length: maxDistance + 1 }, (_, distance) => {
    // Some distances lie exactly on a boundary, and rounding must not drop them below it.
    const share = Math.log(distance / exact) / Math.log(maxDistance / exact) + 1e-9;
    return distance < exact ? distance : Math.min(range - 1, exact + Math.floor(share * (range - exact)));
  });
  return (behind) => {
    if (behind >= 0) return byDistance[Math.min(behind, maxDistance)];
    return side === 'encoder' ? range + byDistance[Math.min(-behind, maxDistance)] : 0;
  };
}
