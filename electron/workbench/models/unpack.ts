import { createReadStream, createWriteStream } from 'node:fs';
import { open, readdir, stat, type FileHandle } from 'node:fs/promises';
import { basename, dirname, join, posix } from 'node:path';
import { PassThrough, Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { HUB_WEIGHTS, marksModel, neededFiles } from '../../../native-engine/model/import/file-names.ts';
import type { JobControl } from '../jobs.ts';

const LARGEST_GB = 16;
/** Deep enough for Hugging Face's cache, where a model lies in `snapshots/<revision>`. */
const SEARCH_DEPTH = 2;

/** A file in a folder or a zip. `path` has forward slashes. */
interface Entry {
  readonly path: string;
  size(): Promise<number>;
  copyTo(sink: Writable): Promise<void>;
}

const isLitter = (path: string): boolean => /(^|\/)(\.[^./]|__MACOSX\/)/.test(path);
const marks = ({ path }: Entry): boolean => marksModel(posix.basename(path)) && !isLitter(path);

async function folderEntries(root: string): Promise<Entry[]> {
  const entries: Entry[] = [];
  let level = [''];
  for (let depth = 0; depth <= SEARCH_DEPTH && !entries.some(marks); depth++) {
    const next: string[] = [];
    for (const folder of level) {
      for (const item of await readdir(join(root, folder), { withFileTypes: true })) {
        const path = posix.join(folder, item.name);
        if (isLitter(path)) continue;
        if (item.isDirectory()) next.push(path);
        else
          entries.push({
            path,
            size: async () => (await stat(join(root, path))).size,
            copyTo: (sink) => pipeline(createReadStream(join(root, path), { highWaterMark: 1 << 20 }), sink),
          });
      }
    }
    level = next;
  }
  return entries;
}

async function zipEntries(file: FileHandle): Promise<Entry[]> {
  const { Reader, ZipReader } = await import('@zip.js/zip.js');
  const reader = new Reader(file);
  reader.size = (await file.stat()).size;
  reader.readUint8Array = async (offset, length) => {
    const bytes = new Uint8Array(Math.max(0, Math.min(length, reader.size - offset)));
    await file.read(bytes, 0, bytes.length, offset);
    return bytes;
  };
  const zip = new ZipReader(reader, { useWebWorkers: false, checkSignature: true });
  const entries = await zip.getEntries().catch((error: Error) => {
    throw new Error(`it is not a zip file, or is cut short or damaged (${error.message}).`);
  });
  return entries.flatMap((entry) => {
    if (entry.directory) return [];
    const path = entry.filename.replaceAll('\\', '/');
    const copyTo = (sink: Writable): Promise<void> =>
      entry.getData<undefined>(Writable.toWeb(sink)).catch((error: Error) => {
        throw new Error(`${path} in it cannot be unpacked (${error.message}).`);
      });
    return { path, size: async () => entry.uncompressedSize, copyTo };
  });
}

/** The needed files of the one model among `entries`, by their bare names. */
function modelAmong(entries: readonly Entry[]): Map<string, Entry> {
  const depth = (folder: string): number => (folder === '.' ? 0 : folder.split('/').length);
  const folders = [...new Set(entries.filter(marks).map(({ path }) => posix.dirname(path)))];
  const [folder, other] = folders.sort((a, b) => depth(a) - depth(b));
  if (!folder) throw new Error('it holds no model (neither config.json nor an OPUS-MT .npz file).');
  if (other && depth(other) === depth(folder))
    throw new Error(`it holds more than one model (${folder} and ${other}). Add one at a time.`);
  const inside = entries.filter(({ path }) => posix.dirname(path) === folder);
  const byName = new Map(inside.map((entry) => [posix.basename(entry.path), entry]));
  const needed = neededFiles([...byName.keys()]);
  return new Map([...byName].filter(([name]) => needed.includes(name)));
}

/** Only bare names are written, so no path in a zip can reach outside `folder`. */
async function copyModel(entries: Entry[], folder: string, { signal, report }: JobControl): Promise<void> {
  const files = modelAmong(entries);
  let total = 0;
  for (const entry of files.values()) total += await entry.size();
  if (total > LARGEST_GB * 1e9) throw new Error(`it is larger than ${LARGEST_GB} GB.`);
  let done = 0;
  for (const [name, entry] of files) {
    const meter = new PassThrough();
    const written = pipeline(meter, createWriteStream(join(folder, name), { flush: true }), { signal });
    meter.on('data', ({ length }: Buffer) => report('Copying', (done += length) / total));
    const [reading, writing] = await Promise.allSettled([
      entry.copyTo(meter).catch((error: unknown) => {
        meter.destroy();
        throw error;
      }),
      written,
    ]);
    // Each side's failure stops the other; only a system error on the writing side is a first cause.
    if (writing.status === 'rejected' && (writing.reason.syscall || reading.status === 'fulfilled'))
      throw writing.reason;
    if (reading.status === 'rejected') throw reading.reason;
  }
}

/** The folder or zip that a chosen path stands for: picking a model's main file means its folder. */
export function containerOf(path: string): string {
  return marksModel(basename(path)) || HUB_WEIGHTS.includes(basename(path)) ? dirname(path) : path;
}

/** Copies the model in a folder or a zip into `folder`. */
export async function unpackModel(source: string, folder: string, control: JobControl): Promise<void> {
  if ((await stat(source)).isDirectory()) return copyModel(await folderEntries(source), folder, control);
  const file = await open(source);
  try {
    await copyModel(await zipEntries(file), folder, control);
  } finally {
    await file.close();
  }
}
