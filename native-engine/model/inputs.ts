import type { Dim, Graph, Value } from '../graph/graph.ts';
import type { Tensor, Tensors } from '../runtime/ort.ts';
import { floats, integers } from '../runtime/tensors.ts';
import type { Side, TransformerConfig } from './config.ts';
import type { Tokens } from './transformer.ts';

/** Added to a score, this leaves it no weight, and still gives no NaN when added twice. */
const MASKED = -1e9;

export type Sentences = readonly (readonly number[])[];

/** Declares the inputs that `tokenFeeds` fills. `keys` counts the tokens so far, these included. */
export function tokenInputs(
  graph: Graph,
  config: TransformerConfig,
  side: Side,
  [batch, length, keys = length]: readonly Dim[],
): Tokens {
  return {
    ids: graph.input(`${side}Ids`, 'int32', [batch, length]),
    positions:
      config.positions.kind === 'sinusoidal'
        ? graph.input(`${side}Positions`, 'float32', [length, config.width])
        : graph.input(`${side}Positions`, 'int32', [length, keys]),
  };
}

/** `sentences`, padded to one length, as the tokens from position `first` on. */
export function tokenFeeds(config: TransformerConfig, side: Side, sentences: Sentences, first = 0): Tensors {
  const ids = padded(sentences);
  return { [`${side}Ids`]: ids, [`${side}Positions`]: positionsFor(config, side, first, ids.dims[1]) };
}

/** `[sentences, longest]`, with zeros after each sentence's end. */
export function padded(sentences: Sentences): Tensor {
  const length = longest(sentences);
  const ids = new Int32Array(sentences.length * length);
  sentences.forEach((sentence, row) => ids.set(sentence, row * length));
  return integers(ids, [sentences.length, length]);
}

export function paddingInput(graph: Graph): Value {
  return graph.input('padding', 'float32', ['sentences', 1, 1, 'source']);
}

/** Hides from attention what lies beyond each source sentence's end. */
export function paddingFor(sentences: Sentences): Tensor {
  const length = longest(sentences);
  const mask = new Float32Array(sentences.length * length);
  sentences.forEach((sentence, row) => mask.fill(MASKED, row * length + sentence.length, (row + 1) * length));
  return floats(mask, [sentences.length, 1, 1, length]);
}

/** `[length, length]`: hides from each token those after it. */
export function causalMaskFor(length: number): Tensor {
  const mask = new Float32Array(length * length);
  for (let row = 0; row < length; row++) mask.fill(MASKED, row * length + row + 1, (row + 1) * length);
  return floats(mask, [length, length]);
}

function longest(sentences: Sentences): number {
  return sentences.reduce((length, sentence) => Math.max(length, sentence.length), 0);
}

function positionsFor(
  { positions, width }: TransformerConfig,
  side: Side,
  first: number,
  count: number,
): Tensor {
  if (positions.kind === 'sinusoidal') {
    const half = width / 2;
    const table = new Float32Array(count * width);
    for (let column = 0; column < half; column++) {
      const rate = 10_000 ** (-column / half);
      for (let row = 0; row < count; row++) {
        table[row * width + column] = Math.sin((first + row) * rate);
        table[row * width + half + column] = Math.cos((first + row) * rate);
      }
    }
    return floats(table, [count, width]);
  }

  // The encoder has half of the buckets for each direction. The decoder looks only backwards.
  const range = side === 'encoder' ? positions.buckets >> 1 : positions.buckets;
  const keys = first + count;
  const byDistance = Array.from({ length: keys }, (_, distance) =>
    bucketOf(distance, range, positions.maxDistance),
  );
  const buckets = new Int32Array(count * keys);
  for (let row = 0; row < count; row++) {
    for (let key = 0; key < keys; key++) {
      const behind = first + row - key;
      if (behind >= 0) buckets[row * keys + key] = byDistance[behind];
      else if (side === 'encoder') buckets[row * keys + key] = range + byDistance[-behind];
    }
  }
  return integers(buckets, [count, keys]);
}

/** Half of the buckets hold one distance each. The others widen logarithmically up to `maxDistance`. */
function bucketOf(distance: number, buckets: number, maxDistance: number): number {
  const exact = buckets >> 1;
  if (distance < exact) return distance;
  // Some distances lie exactly on a boundary, and rounding must not drop them below it.
  const share = Math.log(distance / exact) / Math.log(maxDistance / exact) + 1e-9;
  return Math.min(buckets - 1, exact + Math.floor(share * (buckets - exact)));
}
