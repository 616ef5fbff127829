import type { Context } from '../context.ts';
import { withFiles } from '../documents/aside.ts';
import type { JobControl } from '../jobs.ts';
import { writeLightly, type Database } from '../storage/database.ts';
import { putEntry, type NewEntry } from '../storage/entries.ts';
import { revise, updateMemory, type Memory } from '../storage/memories.ts';
import type { MemoryImport } from './views.ts';

/** Few enough to be stored between two keystrokes. */
const ENTRIES_AT_ONCE = 100;

/** Returns how many of them were new. */
export function storeImported(db: Database, memoryId: number, entries: readonly NewEntry[]): number {
  return writeLightly(
    db,
    () =>
      entries.filter((entry) => putEntry(db, memoryId, entry, { origin: 'imported', withheldBy: null }))
        .length,
  );
}

/** Stores nothing unless the whole file can be read. If it is cancelled after that, what it has stored stays. */
export function importEntries(
  { db, launcher }: Context,
  { id, from, to }: Memory,
  path: string,
  { signal, report }: JobControl,
): Promise<MemoryImport> {
  return withFiles(launcher, signal, async (files) => {
    report('Reading', null);
    const { count, known, ...rest } = await files.openMemory(path, { from, to });
    updateMemory(db, id, { ownerId: null });
    revise(db, id);
    let added = 0;
    try {
      for (let start = 0; start < count; start += ENTRIES_AT_ONCE) {
        report('Storing', start / count);
        added += storeImported(db, id, await files.entries(start, ENTRIES_AT_ONCE));
      }
    } finally {
      // Not a light write, so all before it reaches the disk too.
      revise(db, id);
    }
    return { ...rest, added, known: known + count - added };
  });
}
