import type { WeightReader } from '../checkpoint.ts';
import type { TransformerConfig } from '../config.ts';
import { weightLayout, type Shape } from '../layout.ts';
import { BinaryFile, reading, withBinaryFile } from './model-file.ts';
import {
  elementCount,
  readTensor,
  transposed,
  type FloatType,
  type StoredTensor,
  type TensorIndex,
} from './tensor.ts';

/** Where a file keeps one weight of our layout. */
export interface Source {
  /** The first of these that the file has is taken. */
  readonly names: readonly string[];
  readonly transposed?: boolean;
  /** The file has one row fewer than the layout, whose last row is zero. */
  readonly zeroRow?: boolean;
}

export interface WeightsFile {
  readonly path: string;
  readonly index: TensorIndex;
}

const GIT_LFS_POINTER = 'version https://git-lfs';

export function indexWeightsFile(path: string, indexer: (file: BinaryFile) => TensorIndex): WeightsFile {
  return withBinaryFile(path, (file) => {
    if (file.read(0, GIT_LFS_POINTER.length).toString() === GIT_LFS_POINTER)
      throw new Error('it is only a Git LFS pointer to the weights; run "git lfs pull" in its folder');
    return { path, index: indexer(file) };
  });
}

interface Located {
  readonly name: string;
  readonly tensor: StoredTensor;
  readonly type: FloatType;
  readonly length: number;
}

function locate(index: TensorIndex, source: Source, shape: Shape): Located {
  const name = source.names.find((candidate) => index.has(candidate)) ?? source.names[0];
  const stored = index.get(name);
  if (!stored) throw new Error(`it lacks the weight ${name}`);
  if (!stored.type) throw new Error(`${name} is not stored as fp32, fp16 or bf16`);
  const tensor = source.transposed ? transposed(stored) : stored;
  const wanted = source.zeroRow ? shape.with(0, shape[0] - 1) : shape;
  // Marian keeps vectors as matrices of one row.
  const found =
    shape.length === 1 && tensor.shape.length === 2 && tensor.shape[0] === 1
      ? tensor.shape.slice(1)
      : tensor.shape;
  if (found.join() !== wanted.join())
    throw new Error(`${name} is ${found.join('×')}, but the model’s configuration needs ${wanted.join('×')}`);
  return { name, tensor, type: stored.type, length: elementCount(shape) };
}

function readWeight(file: BinaryFile, { name, tensor, type, length }: Located): Float32Array {
  const values = readTensor(file, tensor, type);
  for (let at = 0; at < values.length; at++)
    if (!Number.isFinite(values[at])) throw new Error(`it is damaged (${name} holds ${values[at]})`);
  if (values.length === length) return values;
  const padded = new Float32Array(length);
  padded.set(values);
  return padded;
}

/** Checks at once that the file has every weight of the layout in its shape, and returns `openWeights`. */
export function mapWeights(
  { path, index }: WeightsFile,
  config: TransformerConfig,
  sourceOf: (name: string) => Source,
): () => WeightReader {
  const weights = new Map<string, Located>();
  reading(path, () => {
    for (const [name, shape] of weightLayout(config)) weights.set(name, locate(index, sourceOf(name), shape));
  });
  return () => {
    const file = reading(path, () => new BinaryFile(path));
    return {
      read(name) {
        const weight = weights.get(name);
        if (!weight) throw new Error(`The weight layout has no ${name}.`);
        return reading(path, () => readWeight(file, weight));
      },
      close: () => file.close(),
    };
  };
}
