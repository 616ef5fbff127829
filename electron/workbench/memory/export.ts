import { unitOf, type MemoryUnit } from '../../formats/memory/unit.ts';
import { writeMemory } from '../../formats/memory/write.ts';
import { openToRead } from '../storage/database.ts';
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

/** For another process: a memory as it is at one moment, as the bytes of a file called `name`. */
export async function* exportedBytes(
  database: string,
  memoryId: number,
  name: string,
): AsyncGenerator<Uint8Array> {
  const db = openToRead(database);
  try {
    yield* writeMemory(name, allEntries(db, memoryId).map(unitOfEntry), getMemory(db, memoryId));
  } finally {
    db.close();
  }
}
