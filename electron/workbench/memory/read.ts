import { basename } from 'node:path';
import { pairName, type LanguagePair } from '../../../native-engine/text/languages.ts';
import type { MemoryUnit } from '../../formats/memory/unit.ts';
import { causeOf } from '../cause.ts';
import { readMemory } from '../memory-files/read.ts';
import type { Details, NewEntry } from '../storage/entries.ts';
import { entryOf } from './entry.ts';

const PROBLEMS_NAMED = 10;

/** The units that could not be read. */
export interface LeftOut {
  skipped: number;
  readonly problems: string[];
}

function entryOfUnit(unit: MemoryUnit, document: string): NewEntry | undefined {
  const { created, creator, notes, properties, previous, next } = unit;
  const details = JSON.stringify({ created, creator, notes, properties } satisfies Details);
  return entryOf(unit.source, unit.target, {
    author: unit.author ?? null,
    approvedAt: unit.changed ?? created ?? null,
    document,
    previous,
    next,
    details: details === '{}' ? null : details,
  });
}

/** Counts the other units in `leftOut`. Throws, naming the file and the cause, unless it has at least one entry. */
export async function* readEntries(
  path: string,
  languages: LanguagePair,
  leftOut: LeftOut,
): AsyncGenerator<NewEntry> {
  const name = basename(path);
  let isEmpty = true;
  try {
    for await (const item of readMemory(path, languages)) {
      const entry = 'source' in item && entryOfUnit(item, name);
      if (entry) {
        isEmpty = false;
        yield entry;
        continue;
      }
      leftOut.skipped++;
      if ('problem' in item && leftOut.problems.length < PROBLEMS_NAMED)
        leftOut.problems.push(`${name}, line ${item.line}: ${item.problem}`);
    }
  } catch (cause) {
    if (!(cause as NodeJS.ErrnoException).syscall) throw cause;
    throw new Error(`${name} cannot be read: ${causeOf(cause)}`, { cause });
  }
  if (isEmpty) throw new Error(leftOut.problems[0] ?? `${name} has no entries for ${pairName(languages)}.`);
}
