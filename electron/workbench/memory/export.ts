import { unitOf, type MemoryUnit } from '../../formats/memory/unit.ts';
import { writeMemory } from '../../formats/memory/write.ts';
import { saveExport } from '../documents/files.ts';
import { openToRead } from '../storage/database.ts';
import { sourcePaths } from '../storage/documents.ts';
import { allEntries, detailsOf, type Entry } from '../storage/entries.ts';
import { getMemory } from '../storage/memories.ts';

function unitOfEntry(entry: Entry): MemoryUnit {
  const changed = entry.approvedAt ?? undefined;
  return {
    ...(unitOf(entry.source, entry.target) as MemoryUnit),
    created: entry.origin === 'confirmed' || entry.aligned ? changed : undefined,
    ...detailsOf(entry),
    author: entry.author ?? undefined,
    changed,
    previous: entry.previous ?? undefined,
    next: entry.next ?? undefined,
  };
}

/** From another process, writes a memory as it is at one moment. Resolves to the number of its entries. */
export async function exportEntries(database: string, memoryId: number, path: string): Promise<number> {
  const db = openToRead(database);
  try {
    const [memory, sources] = [getMemory(db, memoryId), sourcePaths(db)];
    let count = 0;
    const units = allEntries(db, memoryId).map((entry) => {
      count++;
      return unitOfEntry(entry);
    });
    await saveExport(path, writeMemory(path, units, memory), sources);
    return count;
  } finally {
    db.close();
  }
}
