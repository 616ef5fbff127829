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

/** The same for all the names of one file, whatever their links and letter case. */
async function identityOf(path: string): Promise<string | undefined> {
  const found = await stat(path, { bigint: true }).catch(() => undefined);
  return found && `${found.dev} ${found.ino}`;
}

/** Throws if saving to `path` would replace one of `sources`. */
export async function refuseOverwriting(path: string, sources: readonly string[]): Promise<void> {
  const replaced = await identityOf(path);
  if (replaced && (await Promise.all(sources.map(identityOf))).includes(replaced))
    throw new Error(`${basename(path)} is a source file. Export under another name.`);
}

/** Leaves either the whole new file or whatever was there before. Never replaces one of `sources`. */
export async function saveExport(
  path: string,
  bytes: Uint8Array | AsyncIterable<Uint8Array>,
  sources: readonly string[],
): Promise<void> {
  await refuseOverwriting(path, sources);
  const destination = await realpath(path).catch(() => path);
  const partial = join(dirname(destination), `.tulka-${randomUUID()}`);
  const replaced = await stat(destination).catch(() => undefined);
  if (replaced && !replaced.isFile())
    throw new Error(`${basename(path)} cannot be saved: it is not an ordinary file.`);
  try {
    // write-file-atomic takes a short write on a full disk for success.
    await writeFile(partial, bytes, { flush: true, mode: replaced?.mode });
    await rename(partial, destination);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    // What `bytes` throws is about another file.
    if (!(error as NodeJS.ErrnoException).syscall) throw error;
    throw new Error(`${basename(path)} cannot be saved: ${causeOf(error)}`, { cause: error });
  }
}
