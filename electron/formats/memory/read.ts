import { stat } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import { readTmx } from './tmx.ts';
import { readTsv } from './tsv.ts';
import type { MemoryItem, MemoryLanguages } from './unit.ts';

const READERS = new Map([
  ['tmx', readTmx],
  ['xml', readTmx],
  ['tsv', readTsv],
  ['tab', readTsv],
  ['txt', readTsv],
]);

export const MEMORY_EXTENSIONS: readonly string[] = [...READERS.keys()];

/**
 * Streams the units of a TMX or TSV file in this pair of languages, and a problem for each that cannot be read.
 * Throws, naming the file, if none of it can serve: that may come after problems, but never after a unit.
 * An error of the file system is thrown as it is.
 */
export async function* readMemory(path: string, languages: MemoryLanguages): AsyncGenerator<MemoryItem> {
  const file = await stat(path);
  try {
    if (!file.isFile()) throw new Error('It is not an ordinary file.');
    const read = READERS.get(extname(path).slice(1).toLowerCase());
    if (!read) throw new Error('Export the memory as TMX, or as tab-separated text (.tsv), first.');
    yield* read(path, languages);
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).syscall) throw cause;
    throw new Error(`${basename(path)}: ${(cause as Error).message}`, { cause });
  }
}
