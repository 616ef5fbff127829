import { indexArchive, type Member } from './archive.ts';
import type { BinaryFile } from './model-file.ts';
import { rowMajorStrides, type FloatType, type StoredTensor, type TensorIndex } from './tensor.ts';

const TYPES: Partial<Record<string, FloatType>> = { '<f4': 'float32', '<f2': 'float16' };

/** NumPy's `.npy`: a magic word, a version, the length of a Python dictionary, that dictionary, the numbers. */
function indexArray(file: BinaryFile, name: string, member: Member): StoredTensor {
  const start = member.read(file, 0, 12);
  if (start.toString('latin1', 0, 6) !== '\x93NUMPY')
    throw new Error(`it is damaged (${name} is not an array)`);
  const data = start[6] === 1 ? 10 + start.readUInt16LE(8) : 12 + start.readUInt32LE(8);
  const header = member.read(file, 0, data).toString('latin1');
  const shape = (/'shape':\s*\((.*?)\)/.exec(header)?.[1].match(/\d+/g) ?? []).map(Number);
  const columnMajor = /'fortran_order':\s*True/.test(header);
  return {
    type: TYPES[/'descr':\s*'(.*?)'/.exec(header)?.[1] ?? ''],
    shape,
    strides: columnMajor ? rowMajorStrides(shape.toReversed()).toReversed() : rowMajorStrides(shape),
    bytes: (from, length) => member.read(from, data, length),
  };
}

export function indexNpz(file: BinaryFile): TensorIndex {
  const index: TensorIndex = new Map();
  for (const [name, member] of indexArchive(file))
    index.set(name.replace(/\.npy$/, ''), indexArray(file, name, member));
  return index;
}
