import { closeSync, fsyncSync, openSync, writeFileSync } from 'node:fs';
import { BYTES, elementCount } from '../import/tensor.ts';
import type { Shape } from '../layout.ts';

export interface NamedTensor {
  readonly name: string;
  readonly shape: Shape;
  read(): Float32Array;
}

/** Readers map the file into memory, so the numbers start at a multiple of this. */
const ALIGNMENT = 8;

function headerOf(tensors: readonly NamedTensor[]): Buffer {
  let end = 0;
  const entries = tensors.map(({ name, shape }) => [
    name,
    { dtype: 'F32', shape, data_offsets: [end, (end += elementCount(shape) * BYTES.float32)] },
  ]);
  const json = JSON.stringify({ __metadata__: { format: 'pt' }, ...Object.fromEntries(entries) });
  const header = Buffer.alloc(8 + Math.ceil(Buffer.byteLength(json) / ALIGNMENT) * ALIGNMENT, ' ');
  header.writeBigUInt64LE(BigInt(header.length - 8));
  header.write(json, 8);
  return header;
}

function checkedValues({ name, shape, read }: NamedTensor): Float32Array {
  const values = read();
  if (values.length !== elementCount(shape))
    throw new Error(`${name} has ${values.length} values, but its shape is ${shape.join('×')}`);
  for (let at = 0; at < values.length; at++)
    if (!Number.isFinite(values[at])) throw new Error(`${name} holds ${values[at]}`);
  return values;
}

export function writeSafetensors(path: string, tensors: readonly NamedTensor[]): void {
  const descriptor = openSync(path, 'w');
  try {
    writeFileSync(descriptor, headerOf(tensors));
    for (const tensor of tensors) writeFileSync(descriptor, checkedValues(tensor));
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
