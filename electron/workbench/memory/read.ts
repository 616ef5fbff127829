import { basename } from 'node:path';
import { pairName, type LanguagePair } from '../../../native-engine/text/languages.ts';
import { readMemory } from '../../formats/memory/read.ts';
import { causeOf } from '../cause.ts';
import { isNewer, type NewEntry } from '../storage/entries.ts';
import { entryOf } from './entry.ts';
import type { MemoryImport } from './views.ts';

const MOST_ENTRIES = 1_000_000;
const PROBLEMS_NAMED = 10;

/** Here `known` counts the units that repeat a source. */
export interface MemoryFile extends Omit<MemoryImport, 'added'> {
  /** One for each source: the last changed, or else the last in the file. */
  readonly entries: readonly NewEntry[];
}

/** Rejects, naming the file and the cause, unless it has at least one entry. */
export async function readEntries(path: string, languages: LanguagePair): Promise<MemoryFile> {
  const name = basename(path);
  const bySource = new Map<string, NewEntry>();
  const problems: string[] = [];
  let [known, skipped] = [0, 0];
  try {
    for await (const item of readMemory(path, languages)) {
      const entry =
        'source' in item &&
        entryOf(item.source, item.target, {
          author: item.author ?? null,
          approvedAt: item.changed ?? item.created ?? null,
        });
      if (!entry) {
        skipped++;
        if ('problem' in item && problems.length < PROBLEMS_NAMED)
          problems.push(`${name}, line ${item.line}: ${item.problem}`);
        continue;
      }
      const earlier = bySource.get(entry.sourceText);
      if (earlier) known++;
      if (earlier && isNewer(earlier, entry)) continue;
      bySource.delete(entry.sourceText);
      bySource.set(entry.sourceText, entry);
      if (bySource.size > MOST_ENTRIES)
        throw new Error(`${name} has more than a million entries, which is the limit.`);
    }
  } catch (cause) {
    if (!(cause as NodeJS.ErrnoException).syscall) throw cause;
    throw new Error(`${name} cannot be read: ${causeOf(cause)}`, { cause });
  }
  if (bySource.size === 0)
    throw new Error(problems[0] ?? `${name} has no entries for ${pairName(languages)}.`);
  return { entries: [...bySource.values()], known, skipped, problems };
}
