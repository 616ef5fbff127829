import { setImmediate as breathe } from 'node:timers/promises';
import { fold } from '../../../native-engine/text/case.ts';
import { SLICE_MS } from '../slices.ts';
import type { Database } from '../storage/database.ts';
import { filterEntries } from '../storage/entry-filter.ts';
import { shelvesOf } from '../storage/memory-index.ts';
import { idsHaving, type Wanted } from './shelf.ts';
import type { EntryFilter, Side } from './views.ts';
import { foldedWords } from './words.ts';

const ENTRIES_AT_ONCE = 200;
const MOST_WORDS_SOUGHT = 8;

/** A lone word may be part of another, as in a compound. Of several, the last may be unfinished. */
function wantedFor(search: string): Wanted[] {
  const words = foldedWords(search);
  const cost = ({ word, as }: Wanted): number => (as === 'whole' ? -word.length : 0);
  return words
    .map((word, at): Wanted => ({
      word,
      as: words.length === 1 ? 'part' : at === words.length - 1 ? 'start' : 'whole',
    }))
    .sort((a, b) => cost(a) - cost(b))
    .slice(0, MOST_WORDS_SOUGHT);
}

const comparable = (text: string): string => fold(text, 'und').replace(/\s+/g, ' ');

export interface Hit {
  readonly id: number;
  /** False if it has the words, but not side by side. */
  readonly isPhrase: boolean;
}

export interface Search extends EntryFilter {
  /** With none, every entry that passes the filter is a hit. */
  readonly search: string;
  readonly side: Side;
}

/** The latest first, in any letter case. Other work goes on while it searches. */
export async function* searchEntries(
  db: Database,
  memoryId: number,
  { search, side, ...filter }: Search,
): AsyncGenerator<Hit & Record<Side, string>> {
  const wanted = wantedFor(search);
  const phrase = comparable(search);
  const parts = phrase.split(' ');
  let pauseAt = performance.now() + SLICE_MS;
  for (const shelf of shelvesOf(db, memoryId, side)) {
    const ids = idsHaving(shelf, wanted);
    let start = 0;
    do {
      for (const entry of filterEntries(db, ids.slice(start, (start += ENTRIES_AT_ONCE)), filter)) {
        const text = comparable(entry[side]);
        if (parts.every((part) => text.includes(part))) yield { ...entry, isPhrase: text.includes(phrase) };
      }
      if (performance.now() < pauseAt) continue;
      await breathe();
      pauseAt = performance.now() + SLICE_MS;
    } while (start < ids.length);
  }
}
