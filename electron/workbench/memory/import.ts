import { aside } from '../aside.ts';
import type { Context } from '../context.ts';
import type { JobControl } from '../jobs.ts';
import type { NewEntry } from '../storage/entries.ts';
import { revise, updateMemory, type Memory } from '../storage/memories.ts';
import { announceEntries } from './announce.ts';
import type { MemoryService } from './service.ts';
import { SHELF_SIZE } from './shelf.ts';
import { storeImported } from './store.ts';
import type { MemoryImport } from './views.ts';

/** Few enough to be received between two keystrokes. */
const ENTRIES_AT_ONCE = 512;

export const withMemoryFiles = aside<MemoryService>(import.meta.url);

/** Stores each batch while the next is fetched, until one is empty. If that fails, what it has stored stays. */
export async function addEntries(
  context: Context,
  memoryId: number,
  nextBatch: () => Promise<readonly NewEntry[]>,
  { signal, report }: JobControl,
): Promise<Pick<MemoryImport, 'added' | 'known'>> {
  const { db } = context;
  let batch = await nextBatch();
  updateMemory(db, memoryId, { ownerId: null });
  revise(db, memoryId);
  let [read, added] = [0, 0];
  try {
    while (batch.length > 0) {
      signal.throwIfAborted();
      report(`Storing ${(read += batch.length).toLocaleString('en')} entries`, null);
      const next = nextBatch();
      // It may fail while this batch is being stored, and is awaited only after that.
      next.catch(() => undefined);
      added += await storeImported(db, memoryId, batch);
      batch = await next;
    }
    return { added, known: read - added };
  } finally {
    // Not a light write, so all before it reaches the disk too.
    revise(db, memoryId);
    announceEntries(context, memoryId);
  }
}

export function importEntries(
  context: Context,
  { id, from, to }: Memory,
  path: string,
  control: JobControl,
): Promise<MemoryImport> {
  return withMemoryFiles(context.launcher, control.signal, async (files) => {
    control.report('Reading', null);
    await files.open(path, { from, to });
    const nextBatch = async (): Promise<NewEntry[]> => {
      const batch: NewEntry[] = [];
      while (batch.length < SHELF_SIZE) {
        const piece = await files.entries(ENTRIES_AT_ONCE);
        if (piece.length === 0) break;
        batch.push(...piece);
      }
      return batch;
    };
    return { ...(await addEntries(context, id, nextBatch, control)), ...(await files.leftOut()) };
  });
}
