import { setImmediate as breathe } from 'node:timers/promises';
import { sameSegment } from '../../formats/segment.ts';
import type { MemoryEntryView } from '../memory/views.ts';
import { cached, type Database } from './database.ts';
import { indexEntry } from './memory-index.ts';

/** What `entryOf` makes of a source and a target. */
export interface NewEntry extends Omit<MemoryEntryView, 'id' | 'origin'> {
  readonly sourceText: string;
  readonly targetText: string;
}

export interface Entry extends MemoryEntryView, NewEntry {
  /** The id of the first entry for its source. */
  readonly firstId: number;
  readonly corrects: 0 | 1;
  readonly withheldBy: number | null;
}

type Row = Omit<Entry, 'source' | 'target'> & Record<'source' | 'target', string>;

const SEARCHED_AT_ONCE = 5000;

const ENTRIES = `
  SELECT id, source, target, origin, author, approved_at AS approvedAt, source_text AS sourceText,
    target_text AS targetText, coalesce(first_id, id) AS firstId, corrects, withheld_by AS withheldBy
  FROM memory_entries WHERE memory_id = ?`;

const fromRow = (row: Row): Entry => ({
  ...row,
  source: JSON.parse(row.source),
  target: JSON.parse(row.target),
});

export function entryView({ id, source, target, origin, author, approvedAt }: Entry): MemoryEntryView {
  return { id, source, target, origin, author, approvedAt };
}

/** Those that the memory has, in the order given. */
export function findEntries(db: Database, memoryId: number, ids: readonly number[]): Entry[] {
  const find = db.prepare<number[], Row>(`${ENTRIES} AND id = ?`);
  return ids.flatMap((id) => find.all(memoryId, id).map(fromRow));
}

export function exactEntry(db: Database, memoryId: number, sourceText: string): Entry | undefined {
  const row = cached(db, `${ENTRIES} AND source_text = ?`).get(memoryId, sourceText) as Row | undefined;
  return row && fromRow(row);
}

export function withheldEntries(db: Database, memoryId: number, projectId: number): Entry[] {
  return db
    .prepare<number[], Row>(`${ENTRIES} AND withheld_by = ? ORDER BY id`)
    .all(memoryId, projectId)
    .map(fromRow);
}

/** 0 for an empty memory. */
export function lastEntryId(db: Database, memoryId: number): number {
  const last = db.prepare<[number], number | null>('SELECT max(id) FROM memory_entries WHERE memory_id = ?');
  return last.pluck().get(memoryId) ?? 0;
}

export function countEntries(db: Database, memoryId: number): number {
  return db
    .prepare('SELECT count(*) FROM memory_entries WHERE memory_id = ?')
    .pluck()
    .get(memoryId) as number;
}

/** LIKE knows the letter case of ASCII alone, so each character becomes a set of its cases. */
function containing(text: string): string {
  const sets = Array.from(text, (character) => {
    const cases = [character, character.toLowerCase(), character.toUpperCase()];
    return character === '^'
      ? character
      : `[${[...new Set(cases)].filter((one) => [...one].length === 1).join('')}]`;
  });
  return `*${sets.join('')}*`;
}

/** A page, the newest first, of those whose source or target has `text`, and how many there are. */
export async function searchEntries(
  db: Database,
  memoryId: number,
  text: string,
  start: number,
  count: number,
): Promise<{ total: number; entries: Entry[] }> {
  const all = db
    .prepare<[number], number>('SELECT id FROM memory_entries WHERE memory_id = ? ORDER BY id DESC')
    .pluck()
    .all(memoryId);
  const search = db
    .prepare<[object], number>(
      `SELECT id FROM memory_entries WHERE memory_id = :memoryId AND id BETWEEN :first AND :last
        AND (source_text GLOB :pattern OR target_text GLOB :pattern) ORDER BY id DESC`,
    )
    .pluck();
  const ids = text ? [] : all;
  for (let done = 0; text && done < all.length; done += SEARCHED_AT_ONCE, await breathe()) {
    const some = all.slice(done, done + SEARCHED_AT_ONCE);
    ids.push(...search.all({ memoryId, first: some.at(-1), last: some[0], pattern: containing(text) }));
  }
  return { total: ids.length, entries: findEntries(db, memoryId, ids.slice(start, start + count)) };
}

export function deleteEntry(db: Database, id: number): void {
  db.prepare('DELETE FROM memory_entries WHERE id = ?').run(id);
}

/** False where either has no date. */
export function isNewer(entry: NewEntry, other: NewEntry): boolean {
  return (entry.approvedAt ?? -Infinity) > (other.approvedAt ?? Infinity);
}

type Provenance = Pick<Entry, 'origin' | 'withheldBy'>;

function givesWay(old: Entry, entry: NewEntry, { origin, withheldBy }: Provenance): boolean {
  const differs = !sameSegment(old.source, entry.source) || !sameSegment(old.target, entry.target);
  if (origin === 'imported') return differs && old.origin === 'imported' && !isNewer(old, entry);
  return differs || (withheldBy === null && (old.origin === 'imported' || old.withheldBy !== null));
}

/**
 * Puts an entry in the place of the one with its source, and returns its id. Changes nothing if the memory says
 * the same already, or if an import would replace a confirmed or a newer translation.
 */
export function putEntry(
  db: Database,
  memoryId: number,
  entry: NewEntry,
  provenance: Provenance,
): number | undefined {
  const old = exactEntry(db, memoryId, entry.sourceText);
  if (old && !givesWay(old, entry, provenance)) return undefined;
  if (old) deleteEntry(db, old.id);
  const { lastInsertRowid } = cached(
    db,
    `INSERT INTO memory_entries (memory_id, first_id, corrects, origin, withheld_by, source, target,
        source_text, target_text, author, approved_at)
      VALUES (:memoryId, :firstId, :corrects, :origin, :withheldBy, :source, :target,
        :sourceText, :targetText, :author, :approvedAt)`,
  ).run({
    ...entry,
    ...provenance,
    memoryId,
    firstId: old?.firstId ?? null,
    corrects: Number(old !== undefined && old.targetText !== entry.targetText),
    source: JSON.stringify(entry.source),
    target: JSON.stringify(entry.target),
  });
  indexEntry(db, memoryId, Number(lastInsertRowid), entry.sourceText);
  return Number(lastInsertRowid);
}

/** Notes what a version made of an entry's source before it learnt the entry. */
export function noteSuggested(db: Database, entryId: number, versionId: number, text: string): void {
  db.prepare('UPDATE memory_entries SET suggested = ?, suggested_by = ? WHERE id = ?').run(
    text,
    versionId,
    entryId,
  );
}
