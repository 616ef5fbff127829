import { z } from 'zod';
import type { BinaryFile } from './model-file.ts';
import { BYTES, elementCount, rowMajorStrides, type FloatType, type TensorIndex } from './tensor.ts';

const TYPES: Partial<Record<string, FloatType>> = { F32: 'float32', F16: 'float16', BF16: 'bfloat16' };
/** The format's own limit. */
const MAX_HEADER = 100_000_000;

const size = z.int().nonnegative();
const Header = z.record(
  z.string(),
  z.object({ dtype: z.string(), shape: z.array(size), data_offsets: z.tuple([size, size]) }),
);

export function indexSafetensors(file: BinaryFile): TensorIndex {
  const headerLength = Number(file.read(0, 8).readBigUInt64LE());
  if (headerLength > MAX_HEADER) throw new Error('it is damaged, or not a safetensors file');
  const header = JSON.parse(file.read(8, headerLength).toString());
  delete header.__metadata__;
  const entries = Object.entries(Header.parse(header));
  const data = 8 + headerLength;
  file.require(entries.reduce((end, [, entry]) => Math.max(end, data + entry.data_offsets[1]), 0));

  const index: TensorIndex = new Map();
  for (const [name, { dtype, shape, data_offsets: offsets }] of entries) {
    const type = TYPES[dtype];
    if (type && offsets[1] - offsets[0] !== elementCount(shape) * BYTES[type])
      throw new Error(`it is damaged (the size of ${name} does not fit its shape)`);
    index.set(name, {
      type,
      shape,
      strides: rowMajorStrides(shape),
      bytes: (from, length) => from.read(data + offsets[0], length),
    });
  }
  return index;
}
