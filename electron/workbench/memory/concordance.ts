import type { Database } from '../storage/database.ts';
import { entryView, findEntries } from '../storage/entries.ts';
import { SIDES } from '../storage/memory-index.ts';
import { memoriesOf } from '../storage/project-memories.ts';
import { firstOfEach } from './matches.ts';
import { searchEntries, type Search } from './search.ts';
import type { FoundEntry, MemoryEntryView } from './views.ts';

/**
 * Up to `count` different pairs from a project's memories: those that have the phrase, by memory and the latest
 * first, and then those that have its words apart.
 */
export async function concordance(
  db: Database,
  projectId: number,
  search: Search,
  count: number,
): Promise<FoundEntry[]> {
  const isFirst = firstOfEach();
  const [phrases, apart]: FoundEntry[][] = [[], []];
  for (const { memoryId, name } of memoriesOf(db, projectId)) {
    for await (const { id, source, target, isPhrase } of searchEntries(db, memoryId, search)) {
      const hits = isPhrase ? phrases : apart;
      if (hits.length >= count || !isFirst({ sourceText: source, targetText: target })) continue;
      hits.push(
        ...findEntries(db, memoryId, [id]).map((entry) => ({ entry: entryView(entry), memory: name })),
      );
      if (phrases.length >= count) return phrases;
    }
  }
  return [...phrases, ...apart].slice(0, count);
}

/** A page, the latest first, of the entries that have the words on either side, and whether more follow. */
export async function browse(
  db: Database,
  memoryId: number,
  { start, count, ...search }: Omit<Search, 'side'> & { start: number; count: number },
): Promise<{ entries: MemoryEntryView[]; more: boolean }> {
  const ids = new Set<number>();
  for (const side of search.search ? SIDES : SIDES.slice(0, 1)) {
    let left = start + count;
    for await (const { id } of searchEntries(db, memoryId, { ...search, side })) {
      ids.add(id);
      if (left-- === 0) break;
    }
  }
  const page = [...ids].sort((a, b) => b - a).slice(start, start + count);
  return { entries: findEntries(db, memoryId, page).map(entryView), more: ids.size > start + count };
}
