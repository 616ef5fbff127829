import pickle from 'pickleparser';
import { z } from 'zod';
import { indexArchive, type Member } from './archive.ts';
import type { BinaryFile } from './model-file.ts';
import { BYTES, type FloatType, type TensorIndex } from './tensor.ts';

/** Each kind of storage: its float type, or else its element size. */
const STORAGES: Partial<Record<string, FloatType | number>> = {
  'torch.FloatStorage': 'float32',
  'torch.HalfStorage': 'float16',
  'torch.BFloat16Storage': 'bfloat16',
  'torch.DoubleStorage': 8,
  'torch.LongStorage': 8,
  'torch.IntStorage': 4,
  'torch.BoolStorage': 1,
  'torch.ByteStorage': 1,
};
const LEGACY_MAGIC = Buffer.from('80028a0a6cfc9c46f9206aa85019', 'hex');
const MAX_LEGACY_HEADER = 8 << 20;

const count = z.int().nonnegative();
const Storage = z.object({
  kind: z.enum([...(Object.keys(BYTES) as FloatType[])]).or(count),
  key: z.string(),
});
const View = z.object({ storage: Storage, offset: count, shape: z.array(count), strides: z.array(count) });
type Storage = z.infer<typeof Storage>;
type View = z.infer<typeof View>;

const elementSize = ({ kind }: Storage): number => (typeof kind === 'number' ? kind : BYTES[kind]);

/** A pickle is a program. These inert stand-ins are all that it can call. */
function standIn(module: string, name: string): (...args: unknown[]) => unknown {
  const qualified = `${module}.${name}`;
  if (qualified === 'collections.OrderedDict') return () => ({});
  if (qualified === 'torch._utils._rebuild_parameter') return (view) => view;
  if (qualified === 'torch._utils._rebuild_tensor_v2')
    return (storage, offset, shape, strides) => ({ storage, offset, shape, strides });
  if (Object.hasOwn(STORAGES, qualified)) return () => STORAGES[qualified];
  throw new Error(`it asks to run ${qualified}, and a model file may hold only weights`);
}

function unpickle(reader: pickle.BufferReader): unknown {
  return new pickle.Parser({
    nameResolver: { resolve: standIn },
    persistentResolver: {
      resolve(id: unknown) {
        const [, kind, key] = id as [string, () => unknown, string];
        return { kind: kind(), key };
      },
    },
  }).read(reader);
}

function readViews(reader: pickle.BufferReader): Record<string, View> {
  const state = unpickle(reader) as Record<string, unknown>;
  delete state._metadata;
  return z.record(z.string(), View).parse(state);
}

function toIndex(views: Record<string, View>, storages: (key: string) => Member | undefined): TensorIndex {
  const index: TensorIndex = new Map();
  for (const [name, { storage, offset, shape, strides }] of Object.entries(views)) {
    const member = storages(storage.key);
    if (!member) throw new Error(`it is damaged (the numbers of ${name} are missing)`);
    index.set(name, {
      type: typeof storage.kind === 'number' ? undefined : storage.kind,
      shape,
      strides,
      bytes: (file, length) => member.read(file, offset * elementSize(storage), length),
    });
  }
  return index;
}

function indexZipped(file: BinaryFile): TensorIndex {
  const members = indexArchive(file);
  const [path, contents] = [...members].find(([name]) => name.endsWith('/data.pkl')) ?? [];
  if (!path || !contents) throw new Error('it is a zip file, but not one that PyTorch saved');
  const views = readViews(new pickle.BufferReader(contents.read(file, 0, contents.size)));
  return toIndex(views, (key) => members.get(path.replace(/\.pkl$/, `/${key}`)));
}

/** Before PyTorch 1.6: five pickles, then each storage as a count of elements and its bytes. */
function indexLegacy(file: BinaryFile): TensorIndex {
  const reader = new pickle.BufferReader(file.read(0, Math.min(file.size, MAX_LEGACY_HEADER)));
  // The magic number and its stop code, then the format's version and a note on the saving machine.
  reader.skip(LEGACY_MAGIC.length + 1);
  unpickle(reader);
  unpickle(reader);
  const views = readViews(reader);
  const keys = z.array(z.string()).parse(unpickle(reader));
  const sizes = new Map(Object.values(views).map(({ storage }) => [storage.key, elementSize(storage)]));

  const storages = new Map<string, Member>();
  let end = reader.position;
  for (const key of keys) {
    const start = end + 8;
    const size = Number(file.read(end, 8).readBigUInt64LE()) * (sizes.get(key) ?? 0);
    end = start + size;
    storages.set(key, {
      size,
      read(from, offset, length) {
        if (offset + length > size) throw new Error(`it is damaged (storage ${key} is too short)`);
        return from.read(start + offset, length);
      },
    });
  }
  file.require(end);
  return toIndex(views, (key) => storages.get(key));
}

export function indexPyTorch(file: BinaryFile): TensorIndex {
  const start = file.read(0, LEGACY_MAGIC.length);
  if (start.equals(LEGACY_MAGIC)) return indexLegacy(file);
  if (start.toString('latin1', 0, 2) === 'PK') return indexZipped(file);
  throw new Error('it is damaged, or not a PyTorch file');
}
