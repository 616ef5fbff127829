import type { LanguagePair } from '../../native-engine/text/languages.ts';
import { storeImported } from '../workbench/memory/import.ts';
import { readEntries } from '../workbench/memory/read.ts';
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

/** A file's entries. What had to be left out is said on standard error. */
export async function readMemoryFile(path: string, languages: LanguagePair): Promise<readonly NewEntry[]> {
  showProgress(`Reading ${nameOf(path)}`);
  const { entries, skipped, problems } = await readEntries(path, languages);
  problems.forEach((problem) => report(problem));
  if (skipped > problems.length) report(`${nameOf(path)}: ${skipped} units were left out in all.`);
  return entries;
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
    storeImported(
      db,
      memoryId,
      entries.map((entry) => ({ ...entry, approvedAt: null })),
    );
  }
  return { db, memoryId };
}
