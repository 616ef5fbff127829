import type { LanguagePair } from '../../native-engine/text/languages.ts';
import { storeImported } from '../workbench/memory/store.ts';
import { readEntries, type LeftOut } from '../workbench/memory/read.ts';
import { scratchDatabase, type Database } from '../workbench/storage/database.ts';
import type { NewEntry } from '../workbench/storage/entries.ts';
import { insertMemory } from '../workbench/storage/memories.ts';
import { nameOf } from './files.ts';
import { report, showProgress } from './output.ts';

/** A memory that lasts as long as the command, and is never written to the disk. */
export interface ScratchMemory {
  readonly db: Database;
  readonly memoryId: number;
}

/** A file's entries, one for each source: the last changed, or else the last. What had to be left out is said on standard error. */
export async function readMemoryFile(path: string, languages: LanguagePair): Promise<readonly NewEntry[]> {
  showProgress(`Reading ${nameOf(path)}`);
  const leftOut: LeftOut = { skipped: 0, problems: [] };
  const bySource = new Map<string, NewEntry>();
  for await (const entry of readEntries(path, languages, leftOut)) {
    const earlier = bySource.get(entry.sourceText)?.approvedAt ?? -Infinity;
    if (earlier > (entry.approvedAt ?? Infinity)) continue;
    bySource.delete(entry.sourceText);
    bySource.set(entry.sourceText, entry);
  }
  const { skipped, problems } = leftOut;
  problems.forEach((problem) => report(problem));
  if (skipped > problems.length) report(`${nameOf(path)}: ${skipped} units were left out in all.`);
  return [...bySource.values()];
}

/** Where two files have the same source, the first wins. */
export async function loadMemories(
  paths: readonly string[],
  languages: LanguagePair,
): Promise<ScratchMemory> {
  const db = scratchDatabase();
  const memoryId = insertMemory(db, 'scratch', languages);
  for (const path of paths.toReversed()) {
    const entries = await readMemoryFile(path, languages);
    await storeImported(
      db,
      memoryId,
      entries.map((entry) => ({ ...entry, approvedAt: null, previous: null, next: null })),
    );
  }
  return { db, memoryId };
}
