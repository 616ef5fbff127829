import { randomUUID } from 'node:crypto';
import { readFile, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { causeOf } from '../cause.ts';

const MEGABYTE = 2 ** 20;
const LARGEST_FILE = 500 * MEGABYTE;

/** The bytes of a file that the translator chose. Rejects with its name and the cause. */
export async function readChosenFile(path: string): Promise<Uint8Array> {
  try {
    const { size } = await stat(path);
    if (size > LARGEST_FILE) throw new Error(`it is larger than ${LARGEST_FILE / MEGABYTE} MB.`);
    return await readFile(path);
  } catch (error) {
    throw new Error(`${basename(path)} cannot be read: ${causeOf(error)}`, { cause: error });
  }
}

/** Sees through links and letter case. */
async function isSameFile(a: string, b: string): Promise<boolean> {
  const [first, second] = await Promise.all(
    [a, b].map((path) => stat(path, { bigint: true }).catch(() => undefined)),
  );
  return first !== undefined && first.ino === second?.ino && first.dev === second.dev;
}

/** Throws if saving to `path` would replace one of `sources`. */
export async function refuseOverwriting(path: string, sources: readonly string[]): Promise<void> {
  for (const source of sources) {
    if (await isSameFile(path, source))
      throw new Error(`${basename(path)} is a source file. Export under another name.`);
  }
}

/** Leaves either the whole new file or whatever was there before. Never replaces one of `sources`. */
export async function saveExport(path: string, bytes: Uint8Array, sources: readonly string[]): Promise<void> {
  await refuseOverwriting(path, sources);
  const destination = await realpath(path).catch(() => path);
  const partial = join(dirname(destination), `.tulka-${randomUUID()}`);
  try {
    const replaced = await stat(destination).catch(() => undefined);
    if (replaced && !replaced.isFile()) throw new Error('it is not an ordinary file.');
    // write-file-atomic takes a short write on a full disk for success.
    await writeFile(partial, bytes, { flush: true, mode: replaced?.mode });
    await rename(partial, destination);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    throw new Error(`${basename(path)} cannot be saved: ${causeOf(error)}`, { cause: error });
  }
}
