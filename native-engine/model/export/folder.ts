import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { HUB_CONFIG } from '../import/file-names.ts';
import { visibleNames } from '../import/model-file.ts';

/** Always the same, so that a second try clears away what a crash has left. */
const DRAFT = '.tulka-export';

/** Has `fill` write into a hidden draft, and then moves the result into a folder that is new or empty. */
export function fillFolder(path: string, fill: (draft: string) => void): void {
  const folder = resolve(path);
  const exists = existsSync(folder);
  const draft = exists ? join(folder, DRAFT) : join(dirname(folder), `${DRAFT}-${basename(folder)}`);
  try {
    if (exists && !statSync(folder).isDirectory())
      throw new Error('it is a file. Give a new or empty folder');
    if (exists && visibleNames(folder).length > 0)
      throw new Error('it is not empty. Give a new or empty folder');
    rmSync(draft, { recursive: true, force: true });
    mkdirSync(draft, { recursive: true });
    try {
      fill(draft);
      if (exists) moveInto(folder, draft);
      else renameSync(draft, folder);
    } finally {
      rmSync(draft, { recursive: true, force: true });
    }
  } catch (cause) {
    const reason = (cause as Error).message.replace(/^E[A-Z]+: ([^,]*),.*|\.$/s, '$1');
    throw new Error(`Cannot export to ${path}: ${reason}.`, { cause });
  }
}

/**
 * A folder that exists may be a drive, someone's working directory or closed to other users, so it is not
 * replaced. It holds no model until its configuration is there, which therefore goes last.
 */
function moveInto(folder: string, draft: string): void {
  const others = readdirSync(draft).filter((name) => name !== HUB_CONFIG);
  for (const name of [...others, HUB_CONFIG]) renameSync(join(draft, name), join(folder, name));
}
