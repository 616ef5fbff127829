import { crc32 } from 'node:zlib';
import type { MemoryUnit } from '../../formats/memory/unit.ts';
import { sameSegment, type Segment } from '../../formats/segment.ts';
import type { MemoryEntryView } from '../memory/views.ts';
import { cached, type Database } from './database.ts';

/** The sources that stood around a segment: empty at a document's edge, and missing if unknown. */
export interface Surroundings {
  readonly previous?: string | null;
  readonly next?: string | null;
}

export type Details = Pick<MemoryUnit, 'created' | 'creator' | 'notes' | 'properties'>;

/** What `entryOf` makes of a source and a target. */
export interface NewEntry
  extends Pick<MemoryEntryView, 'source' | 'target' | 'author' | 'approvedAt'>, Surroundings {
  readonly sourceText: string;
  readonly targetText: string;
  readonly document?: string | null;
  readonly segmentId?: number | null;
  readonly aligned?: 0 | 1;
  /** `Details`, as JSON. */
  readonly details?: string | null;
}

/** How an entry came to be in its memory. */
export interface Standing {
  readonly origin: 'confirmed' | 'imported';
  readonly withheldBy?: number | null;
  /** The id of the first entry that it stands in the place of. */
  readonly firstId?: number | null;
  readonly corrects?: 0 | 1;
  readonly repeats?: 0 | 1;
  /** The entries whose place it took, as JSON. */
  readonly replaced?: string | null;
}

export interface Entry extends Required<NewEntry>, Required<Standing> {
  readonly id: number;
  readonly memoryId: number;
  readonly firstId: number;
}

type Row = Omit<Entry, 'source' | 'target'> & Record<'source' | 'target', string | null>;

const COLUMNS = `
  e.id, e.memory_id AS memoryId, source, target, origin, aligned, author, approved_at AS approvedAt, document,
  source_text AS sourceText, target_text AS targetText, previous, next, segment_id AS segmentId, details,
  coalesce(first_id, e.id) AS firstId, corrects, repeats, replaced, withheld_by AS withheldBy`;
const ENTRIES = `SELECT ${COLUMNS} FROM memory_entries e WHERE memory_id = ?`;
const KEYED = `
  FROM memory_keys k CROSS JOIN memory_entries e ON e.id = k.entry_id
  WHERE k.memory_id = ? AND source_key = ?`;
const IDS_OF_PAIR =
  'SELECT entry_id FROM memory_keys WHERE memory_id = ? AND source_key = ? AND target_key = ?';
const IDS_IN_CONTEXT = `${IDS_OF_PAIR} AND context_key = ?`;
// Its values go by position, which is faster than by name.
const INSERT = `
  INSERT INTO memory_entries (id, memory_id, first_id, corrects, repeats, origin, withheld_by, replaced, source, target,
    source_text, target_text, author, approved_at, aligned, document, segment_id, previous, next, details)
  VALUES (?${', ?'.repeat(19)})`;

/** A source may have thousands of entries, for as many contexts. */
const MOST_EXACT = 20;

function fromRow<R extends Row>(row: R): Omit<R, 'source' | 'target'> & Entry {
  return {
    ...row,
    source: row.source === null ? [row.sourceText] : JSON.parse(row.source),
    target: row.target === null ? [row.targetText] : JSON.parse(row.target),
  };
}

function packed(segment: Segment, text: string): string | null {
  return segment.length === 1 && segment[0] === text ? null : JSON.stringify(segment);
}

export function detailsOf({ details }: Entry): Details {
  return JSON.parse(details ?? '{}');
}

export function entryView(entry: Entry): MemoryEntryView {
  const { id, memoryId, source, target, author, approvedAt, document, previous, next } = entry;
  const { notes = [], properties = [] } = detailsOf(entry);
  const origin = entry.aligned ? 'aligned' : entry.origin;
  return {
    id,
    memoryId,
    source,
    target,
    origin,
    author,
    approvedAt,
    document,
    previous,
    next,
    notes,
    properties,
  };
}

/** Those that the memory has, in the order given. */
export function findEntries(db: Database, memoryId: number, ids: readonly number[]): Entry[] {
  const find = cached(db, `${ENTRIES} AND id = ?`);
  return ids.flatMap((id) => (find.all(memoryId, id) as Row[]).map(fromRow));
}

/** The oldest first. The database can do nothing else until the last is read. */
export function* allEntries(db: Database, memoryId: number): Generator<Entry> {
  for (const row of db.prepare<[number], Row>(`${ENTRIES} ORDER BY id`).iterate(memoryId)) yield fromRow(row);
}

/** Those with this source. First comes one that stood in the same context, then confirms, then the latest. */
export function exactEntries(
  db: Database,
  memoryId: number,
  sourceText: string,
  { previous = null, next = null }: Surroundings = {},
): (Entry & { inContext: 0 | 1 })[] {
  const find = cached(
    db,
    `SELECT ${COLUMNS}, coalesce(previous, next) NOT NULL
        AND (previous IS NULL OR previous IS :previous) AND (next IS NULL OR next IS :next) AS inContext
      ${KEYED} AND source_text = :sourceText
      ORDER BY inContext DESC, origin = 'confirmed' DESC, iif(origin = 'imported', approved_at, 0) DESC, id DESC
      LIMIT ${MOST_EXACT}`,
  );
  const rows = find.all(memoryId, crc32(sourceText), { sourceText, previous, next });
  return (rows as (Row & { inContext: 0 | 1 })[]).map(fromRow);
}

/** The earlier confirms of the same segment, or of the same source in the same context. */
export function entriesInPlaceOf(db: Database, memoryId: number, entry: NewEntry): Entry[] {
  const { sourceText, segmentId = null, previous = null, next = null } = entry;
  const find = cached(
    db,
    `SELECT ${COLUMNS} ${KEYED} AND source_text = :sourceText AND origin = 'confirmed'
      AND (segment_id = :segmentId OR (previous IS :previous AND next IS :next))`,
  );
  return (find.all(memoryId, crc32(sourceText), { sourceText, segmentId, previous, next }) as Row[]).map(
    fromRow,
  );
}

/** Hashes of an entry's source, target and context, as `text_key` gives them in SQL. */
export type Keys = readonly [source: number, target: number, context: number];

export function keysOf({ sourceText, targetText, previous, next }: NewEntry): Keys {
  return [crc32(sourceText), crc32(targetText), crc32((previous ?? '') + (next ?? ''))];
}

export function samePair(a: NewEntry, b: NewEntry): boolean {
  return sameSegment(a.source, b.source) && sameSegment(a.target, b.target);
}

export function sameContext(a: Surroundings, b: Surroundings): boolean {
  return (a.previous ?? '') === (b.previous ?? '') && (a.next ?? '') === (b.next ?? '');
}

/** Those of the hashes of sources that the memory has. */
export function knownSources(db: Database, memoryId: number, keys: readonly number[]): number[] {
  const find = cached(
    db,
    'SELECT value FROM json_each(?) WHERE EXISTS (SELECT 1 FROM memory_keys WHERE memory_id = ? AND source_key = value)',
  );
  return find.pluck().all(JSON.stringify(keys), memoryId) as number[];
}

/** Whether the memory has the pair, in the entry's context if it has one. */
export function hasEntry(db: Database, memoryId: number, entry: NewEntry, keys: Keys): boolean {
  const hasContext = Boolean(entry.previous || entry.next);
  const find = hasContext
    ? cached(db, IDS_IN_CONTEXT)
        .pluck()
        .all(memoryId, ...keys)
    : cached(db, IDS_OF_PAIR).pluck().all(memoryId, keys[0], keys[1]);
  return (find as number[]).some((id) =>
    findEntries(db, memoryId, [id]).some(
      (old) => samePair(old, entry) && (!hasContext || sameContext(old, entry)),
    ),
  );
}

export function withheldEntries(db: Database, memoryId: number, projectId: number): Entry[] {
  return db
    .prepare<number[], Row>(`${ENTRIES} AND withheld_by = ? ORDER BY +id`)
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

const SAME_TEXTS = `(k.memory_id, source_key, target_key) =
  (SELECT memory_id, text_key(source_text), text_key(target_text) FROM memory_entries WHERE id = :id)`;

/** If it was the one to be learnt of several with its wording, the first of the others takes that on. */
export function deleteEntry(db: Database, id: number): void {
  for (const sql of [
    `UPDATE memory_entries SET repeats = 0 WHERE id = (
      SELECT min(e.id) FROM memory_keys k CROSS JOIN memory_entries e ON e.id = k.entry_id
      WHERE ${SAME_TEXTS} AND e.id <> :id AND origin = 'confirmed' AND withheld_by IS NULL)`,
    `DELETE FROM memory_keys AS k WHERE entry_id = :id AND ${SAME_TEXTS}`,
    'DELETE FROM memory_entries WHERE id = :id',
  ])
    cached(db, sql).run({ id });
}

/** Takes these texts out of the contexts of the entries with ids in a range. */
export function eraseContexts(
  db: Database,
  range: { memoryId: number; first: number; last: number },
  texts: readonly string[],
): void {
  const erased = (column: string): string => `${column} IN (SELECT value FROM json_each(:texts))`;
  cached(
    db,
    `UPDATE memory_entries SET previous = iif(${erased('previous')}, NULL, previous),
      next = iif(${erased('next')}, NULL, next), replaced = NULL
    WHERE memory_id = :memoryId AND id BETWEEN :first AND :last AND (${erased('previous')} OR ${erased('next')})`,
  ).run({ ...range, texts: JSON.stringify(texts) });
}

/** Returns the first of `count` ids that no entry has had. */
export function reserveIds(db: Database, count: number): number {
  const reserve = cached(
    db,
    `UPDATE sqlite_sequence SET seq = seq + ? WHERE name = 'memory_entries' RETURNING seq`,
  );
  return (reserve.pluck().get(BigInt(count)) as number) - count + 1;
}

/** An entry needs its key to be found by its source. A key whose entry is missing does no harm. */
export function insertKey(db: Database, memoryId: number, id: number, keys: Keys): void {
  cached(db, 'INSERT INTO memory_keys VALUES (?, ?, ?, ?, ?)').run(memoryId, keys[0], keys[1], keys[2], id);
}

export function insertEntry(
  db: Database,
  memoryId: number,
  id: number,
  entry: NewEntry,
  standing: Standing,
): void {
  cached(db, INSERT).run(
    id,
    memoryId,
    standing.firstId,
    standing.corrects ?? 0,
    standing.repeats ?? 0,
    standing.origin,
    standing.withheldBy,
    standing.replaced,
    packed(entry.source, entry.sourceText),
    packed(entry.target, entry.targetText),
    entry.sourceText,
    entry.targetText,
    entry.author,
    entry.approvedAt,
    entry.aligned ?? 0,
    entry.document,
    entry.segmentId,
    entry.previous,
    entry.next,
    entry.details,
  );
}

/** Notes what a version made of an entry's source before it learnt the entry. */
export function noteSuggested(db: Database, entryId: number, versionId: number, text: string): void {
  db.prepare('UPDATE memory_entries SET suggested = ?, suggested_by = ? WHERE id = ?').run(
    text,
    versionId,
    entryId,
  );
}
