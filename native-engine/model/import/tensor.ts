import type { Shape } from '../layout.ts';
import type { BinaryFile } from './model-file.ts';

export const BYTES = { float32: 4, float16: 2, bfloat16: 2 };
export type FloatType = keyof typeof BYTES;

/** Where a tensor's numbers lie in a file. */
export interface StoredTensor {
  /** Undefined for a type that cannot be a weight. */
  readonly type: FloatType | undefined;
  readonly shape: Shape;
  /** In elements, for each dimension. */
  readonly strides: Shape;
  /** `length` bytes from the first element on, in an ArrayBuffer of their own. */
  bytes(file: BinaryFile, length: number): Uint8Array<ArrayBuffer>;
}

export type TensorIndex = Map<string, StoredTensor>;

export function elementCount(shape: Shape): number {
  return shape.reduce((count, size) => count * size, 1);
}

export function rowMajorStrides(shape: Shape): Shape {
  return shape.map((_, axis) => elementCount(shape.slice(axis + 1)));
}

export function transposed(tensor: StoredTensor): StoredTensor {
  return { ...tensor, shape: tensor.shape.toReversed(), strides: tensor.strides.toReversed() };
}

function widen({ buffer }: Uint8Array<ArrayBuffer>, type: FloatType): Float32Array {
  if (type === 'float32') return new Float32Array(buffer);
  if (type === 'float16') return new Float32Array(new Float16Array(buffer));
  const halves = new Uint16Array(buffer);
  const bits = new Uint32Array(halves.length);
  for (let at = 0; at < halves.length; at++) bits[at] = halves[at] << 16;
  return new Float32Array(bits.buffer);
}

/** The values of a vector or matrix, row-major. */
export function readTensor(file: BinaryFile, tensor: StoredTensor, type: FloatType): Float32Array {
  const [rows, columns] = [1, ...tensor.shape].slice(-2);
  const [rowStride, columnStride] = [0, ...tensor.strides].slice(-2);
  const extent = (rows - 1) * rowStride + (columns - 1) * columnStride + 1;
  const stored = widen(tensor.bytes(file, extent * BYTES[type]), type);
  if (columnStride === 1 && (rows === 1 || rowStride === columns)) return stored;
  const values = new Float32Array(rows * columns);
  for (let row = 0; row < rows; row++)
    for (let column = 0; column < columns; column++)
      values[row * columns + column] = stored[row * rowStride + column * columnStride];
  return values;
}
