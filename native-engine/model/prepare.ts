import { createHash, randomUUID } from 'node:crypto';
import {
  closeSync,
  existsSync,
  readFileSync,
  writeFileSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { ARRAY_OF, bytesOf, type FileRange } from '../graph/graph.ts';
import { quantizeMatrix } from '../graph/int8.ts';
import type { Checkpoint } from './checkpoint.ts';
import type { TransformerConfig } from './config.ts';
import { embeddingName, isProjection, sizeOf, weightLayout, type Shape } from './layout.ts';

export type Precision = 'int8' | 'fp32';

/** Raise this when the same model would be prepared to other bytes. */
const FORMAT = 1;
const ALIGNMENT = 64;

/** A weight as the layout has it, or a matrix as products want it: transposed, and perhaps quantised. */
export type Form = 'plain' | 'transposed' | 'integers' | 'scales';

export interface PreparedTensor {
  readonly type: 'float32' | 'int8';
  readonly shape: Shape;
  readonly range: FileRange;
}

/** One file that holds a model's weights in the forms that ONNX Runtime can use without conversion. */
export interface Prepared {
  readonly precision: Precision;
  readonly tensors: ReadonlyMap<string, ReadonlyMap<Form, PreparedTensor>>;
  readonly path: string;
}

/** Finds the prepared weights in `cacheFolder`, or writes them. A change to any model file has them made anew. */
export function prepare(checkpoint: Checkpoint, precision: Precision, cacheFolder: string): Prepared {
  const file = `${fingerprint(checkpoint)}.${precision}`;
  const { tensors, size } = plan(checkpoint.config, precision, file);
  const prepared = { precision, tensors, path: join(cacheFolder, file) };
  if (statSync(prepared.path, { throwIfNoEntry: false })?.size !== size) {
    mkdirSync(cacheFolder, { recursive: true });
    write(checkpoint, prepared);
  }
  return prepared;
}

/** Whole numbers that are costly to find and follow from the model, kept beside its prepared weights. */
export async function remember(
  { path }: Prepared,
  name: string,
  find: () => Promise<number[]>,
): Promise<number[]> {
  const file = `${path}.${name}`;
  const kept = existsSync(file) && readFileSync(file, 'utf8').match(/\d+/g);
  if (kept) return kept.map(Number);
  const found = await find();
  writeFileSync(file, found.join(' '));
  return found;
}

function fingerprint({ files, config }: Checkpoint): string {
  const stamps = files.map((file) => {
    const { size, mtimeMs } = statSync(file);
    return [resolve(file), size, mtimeMs];
  });
  return createHash('sha256')
    .update(JSON.stringify([FORMAT, config, stamps]))
    .digest('hex')
    .slice(0, 24);
}

function plan(
  config: TransformerConfig,
  precision: Precision,
  file: string,
): Pick<Prepared, 'tensors'> & { size: number } {
  const tensors = new Map<string, Map<Form, PreparedTensor>>();
  let size = 0;
  for (const [name, shape] of weightLayout(config)) {
    const forms = new Map<Form, PreparedTensor>();
    const reserve = (form: Form, type: PreparedTensor['type'], dims: Shape): void => {
      const offset = Math.ceil(size / ALIGNMENT) * ALIGNMENT;
      const length = sizeOf(dims) * ARRAY_OF[type].BYTES_PER_ELEMENT;
      forms.set(form, { type, shape: dims, range: { file, offset, length } });
      size = offset + length;
    };
    const projection = isProjection(name, shape);
    if (!projection) reserve('plain', 'float32', shape);
    if (projection || name === embeddingName(config, 'output')) {
      if (precision === 'fp32') reserve('transposed', 'float32', shape.toReversed());
      else {
        reserve('integers', 'int8', shape.toReversed());
        reserve('scales', 'float32', [shape[0]]);
      }
    }
    tensors.set(name, forms);
  }
  return { tensors, size };
}

function write(checkpoint: Checkpoint, { tensors, path }: Prepared): void {
  const draft = `${path}.${randomUUID()}.part`;
  const reader = checkpoint.openWeights();
  try {
    const descriptor = openSync(draft, 'w');
    try {
      for (const [name, forms] of tensors) {
        const converted = convert(reader.read(name), forms);
        for (const [form, { range }] of forms)
          writeAt(descriptor, bytesOf(converted[form] as ArrayBufferView), range.offset);
      }
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, path);
  } finally {
    reader.close();
    rmSync(draft, { force: true });
  }
}

function writeAt(descriptor: number, bytes: Uint8Array, offset: number): void {
  for (let done = 0; done < bytes.length;) {
    done += writeSync(descriptor, bytes, done, bytes.length - done, offset + done);
  }
}

function convert(
  plain: Float32Array,
  forms: ReadonlyMap<Form, PreparedTensor>,
): Partial<Record<Form, ArrayBufferView>> {
  const integers = forms.get('integers');
  if (integers) return { plain, ...quantizeMatrix(plain, integers.shape[1]) };
  const matrix = forms.get('transposed');
  if (!matrix) return { plain };
  const [inputs, outputs] = matrix.shape;
  const transposed = new Float32Array(plain.length);
  for (let output = 0; output < outputs; output++) {
    for (let input = 0; input < inputs; input++)
      transposed[input * outputs + output] = plain[output * inputs + input];
  }
  return { plain, transposed };
}
