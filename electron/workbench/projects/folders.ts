import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { extensionOf } from '../../formats/file-name.ts';
import { causeOf } from '../cause.ts';

const [MOST_FILES, MOST_ENTRIES] = [1000, 20_000];
/** Hidden files, and the lock files of Office. */
const HIDDEN = /^(?:\.|~\$)/;

const byName = new Intl.Collator('en', { numeric: true }).compare;

/** A file as it is, and for a folder the files with these extensions in and below it. Links in it are not followed. */
export async function filesAt(path: string, extensions: readonly string[]): Promise<string[]> {
  if (!(await stat(path).catch(() => undefined))?.isDirectory()) return [path];
  const [folders, files] = [[path], [] as string[]];
  let seen = 0;
  for (const folder of folders) {
    const entries = await readdir(folder, { withFileTypes: true }).catch((error) => {
      throw new Error(`${basename(folder)} cannot be read: ${causeOf(error)}`, { cause: error });
    });
    for (const entry of entries.filter(({ name }) => !HIDDEN.test(name))) {
      const isWanted = extensions.includes(extensionOf(entry.name));
      if (entry.isDirectory()) folders.push(join(folder, entry.name));
      else if (entry.isFile() && isWanted) files.push(join(folder, entry.name));
    }
    seen += entries.length;
    if (files.length > MOST_FILES || seen > MOST_ENTRIES)
      throw new Error(
        `${basename(path)} holds too many files. Drop a folder of up to ${MOST_FILES} documents.`,
      );
  }
  if (files.length === 0) throw new Error(`${basename(path)} holds no file that Tulka opens.`);
  return files.sort(byName);
}
