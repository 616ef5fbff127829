import { setImmediate as breathe } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import { foldedWords } from '../memory/words.ts';
import { cached, writeLightly, type Database } from './database.ts';

/** How many index rows a look-up may read. It spends them on the rarest terms. */
const BUDGET = 4000;
const MOST_TERMS = 200;
const PAGES_AT_ONCE = 50;

/** Hashed with the memory's id, so that other memories' words cost a look-up nothing. Callers check what is found. */
function termOf(memoryId: number, words: string): string {
  return crc32(`${memoryId} ${words}`).toString(36);
}

/** Pairs of words are rare where single words are not: in stock phrases, and in Chinese and Japanese. */
function termsOf(memoryId: number, text: string): string[] {
  const words = foldedWords(text);
  const pairs = words.slice(1).map((word, index) => `${words[index]} ${word}`);
  return Array.from(new Set([...words, ...pairs]), (term) => termOf(memoryId, term));
}

export function indexEntry(db: Database, memoryId: number, id: number, sourceText: string): void {
  cached(db, 'INSERT INTO memory_index (rowid, terms) VALUES (?, ?)').run(
    id,
    termsOf(memoryId, sourceText).join(' '),
  );
}

/**
 * Rewrites the index in small steps, without the terms of deleted entries, which until then are only marked.
 * FTS5's own secure deletion takes milliseconds for each entry.
 */
export async function purgeIndex(db: Database): Promise<void> {
  const merge = db.prepare(
    `INSERT INTO memory_index (memory_index, rank) VALUES ('merge', CAST(? AS INTEGER))`,
  );
  const changes = db.prepare<[], number>('SELECT total_changes()').pluck();
  // As FTS5's manual has it: a negative count starts the merge, and a step that changes under two rows was the last.
  for (let pages = -PAGES_AT_ONCE; ; pages = PAGES_AT_ONCE) {
    const before = changes.get() as number;
    writeLightly(db, () => merge.run(pages));
    if ((changes.get() as number) - before < 2) return;
    await breathe();
  }
}

/** Ids of the latest entries that have all of these words, which `foldedWords` gave. */
export function entriesWith(
  db: Database,
  memoryId: number,
  words: readonly string[],
  count: number,
): number[] {
  if (words.length === 0) return [];
  return db
    .prepare<[string, number], number>('SELECT rowid FROM memory_index(?) ORDER BY rowid DESC LIMIT ?')
    .pluck()
    .all(words.map((word) => termOf(memoryId, word)).join(' '), count);
}

/** Ids of the entries that have most in common with a text, for their length. */
export function entriesLike(db: Database, memoryId: number, text: string, count: number): number[] {
  const frequency = db
    .prepare<[string], number>(`SELECT count(*) FROM (SELECT 1 FROM memory_index(?) LIMIT ${BUDGET})`)
    .pluck();
  const terms = termsOf(memoryId, text)
    .slice(0, MOST_TERMS)
    .map((term) => ({ term, rows: frequency.get(term) as number }))
    .filter(({ rows }) => rows > 0)
    .sort((a, b) => a.rows - b.rows);
  let spent = 0;
  const rare = terms.filter(({ rows }) => (spent += rows) <= BUDGET);
  if (rare.length === 0) return [];
  return db
    .prepare<[string, number], number>('SELECT rowid FROM memory_index(?) ORDER BY rank, rowid DESC LIMIT ?')
    .pluck()
    .all(rare.map(({ term }) => term).join(' OR '), count);
}
