import { setImmediate as breathe } from 'node:timers/promises';
import { SHELF_SIZE, ShelfMaker, type Shelf } from '../memory/shelf.ts';
import type { Side } from '../memory/views.ts';
import { inTurn } from '../slices.ts';
import { cached, deleteInSteps, writeLightly, type Database } from './database.ts';
import type { EntryTexts } from './entry-filter.ts';

// Shelves cover a memory's entries up to some id. The few after it are loose, and are indexed when they are needed.
const MOST_LOOSE = 256;
const ENTRIES_AT_ONCE = 256;
const KEYS_AT_ONCE = 2000;
const KEPT_MS = 10 * 60_000;

/** Imports and purges take turns, so that neither meets half a shelf. */
export const SHELVING = {};

export const SIDES = ['source', 'target'] as const;

const LOOSE = `FROM memory_entries WHERE memory_id = :memoryId AND id > (
  SELECT coalesce(max(last_id), 0) FROM memory_shelves WHERE memory_id = :memoryId AND side = 'source')`;
const TEXTS = 'SELECT id, source_text AS source, target_text AS target';

export function insertShelf(db: Database, memoryId: number, side: Side, shelf: Shelf): void {
  const { ids } = shelf;
  cached(
    db,
    `INSERT INTO memory_shelves VALUES (NULL, :memoryId, :side, :first, :last, :size,
      :words, :offsets, :slots, :starts, :postings, :ids, :lengths)`,
  ).run({ ...shelf, memoryId, side, first: ids[0], last: ids.at(-1), size: ids.length });
}

type ShelfRow = Pick<Shelf, 'words'> & Record<Exclude<keyof Shelf, 'words'>, Buffer>;

function readShelf(db: Database, id: number): Shelf | undefined {
  const row = cached(db, 'SELECT * FROM memory_shelves WHERE id = ?').get(id) as ShelfRow | undefined;
  // Each blob comes in a buffer of its own.
  return (
    row && {
      words: row.words,
      offsets: new Uint32Array(row.offsets.buffer),
      slots: new Uint32Array(row.slots.buffer),
      starts: new Uint32Array(row.starts.buffer),
      postings: new Uint16Array(row.postings.buffer),
      ids: new Float64Array(row.ids.buffer),
      lengths: new Uint32Array(row.lengths.buffer),
    }
  );
}

function shelfOf(entries: readonly EntryTexts[], side: Side): Shelf {
  const maker = new ShelfMaker();
  for (const entry of entries) maker.add(entry[side]);
  return maker.finish(entries.map(({ id }) => id));
}

function looseEntries(db: Database, memoryId: number): EntryTexts[] {
  return cached(db, `${TEXTS} ${LOOSE} ORDER BY id LIMIT ${SHELF_SIZE}`).all({ memoryId }) as EntryTexts[];
}

/** Within a transaction. Shelves a memory's loose entries if there are more than `most`. */
export function shelveLoose(db: Database, memoryId: number, most = MOST_LOOSE): void {
  while (cached(db, `SELECT 1 ${LOOSE} LIMIT 1 OFFSET :most`).get({ memoryId, most })) {
    const entries = looseEntries(db, memoryId);
    for (const side of SIDES) insertShelf(db, memoryId, side, shelfOf(entries, side));
  }
}

/** At start. It has work only the first time, when the entries of an earlier release are all loose. */
export function shelveAll(db: Database): void {
  for (const id of db.prepare<[], number>('SELECT id FROM memories WHERE complete').pluck().all())
    writeLightly(db, () => shelveLoose(db, id));
}

/** By memory and side: the shelves that are in the process's memory, each under what tells it from any other. */
const opened = new WeakMap<Database, Map<string, { shelves: Map<number | string, Shelf>; usedAt: number }>>();

/** The latest first, each read when it is reached. They may still list entries that were deleted. */
export function* shelvesOf(db: Database, memoryId: number, side: Side): Generator<Shelf> {
  const ids = cached(
    db,
    'SELECT id FROM memory_shelves WHERE memory_id = ? AND side = ? ORDER BY last_id DESC',
  )
    .pluck()
    .all(memoryId, side) as number[];
  const loose = cached(db, `SELECT count(*) || ' to ' || max(id) ${LOOSE}`).pluck().get({ memoryId }) as
    string | null;
  const names = new Set(loose === null ? ids : [loose, ...ids]);

  const all = opened.get(db) ?? new Map();
  const shelves: Map<number | string, Shelf> = all.get(`${memoryId} ${side}`)?.shelves ?? new Map();
  opened.set(db, all.set(`${memoryId} ${side}`, { shelves, usedAt: Date.now() }));
  for (const [name, { usedAt }] of all) if (Date.now() - usedAt > KEPT_MS) all.delete(name);
  for (const name of shelves.keys()) if (!names.has(name)) shelves.delete(name);

  for (const name of names) {
    const shelf =
      shelves.get(name) ??
      (typeof name === 'number' ? readShelf(db, name) : shelfOf(looseEntries(db, memoryId), side));
    if (!shelf) continue;
    shelves.set(name, shelf);
    yield shelf;
  }
}

interface Extent {
  readonly id: number;
  readonly memoryId: number;
  readonly side: Side;
  readonly first: number;
  readonly last: number;
  readonly size: number;
}

const ON_SHELF = 'FROM memory_entries WHERE memory_id = :memoryId AND id BETWEEN :first AND :last';

async function remake(db: Database, extent: Extent): Promise<void> {
  const { id, memoryId, side } = extent;
  const read = cached(db, `${TEXTS} ${ON_SHELF} ORDER BY id LIMIT ${ENTRIES_AT_ONCE}`);
  const [maker, ids] = [new ShelfMaker(), [] as number[]];
  for (; ; await breathe()) {
    const entries = read.all({ ...extent, first: (ids.at(-1) ?? extent.first - 1) + 1 }) as EntryTexts[];
    if (entries.length === 0) break;
    for (const entry of entries) {
      maker.add(entry[side]);
      ids.push(entry.id);
    }
  }
  writeLightly(db, () => {
    db.prepare('DELETE FROM memory_shelves WHERE id = ?').run(id);
    if (ids.length > 0) insertShelf(db, memoryId, side, maker.finish(ids));
  });
}

/** Rewrites, in small steps, the shelves that have the words of deleted entries, and drops emptied memories' keys. */
export function purgeIndex(db: Database): Promise<void> {
  return inTurn(SHELVING, async () => {
    const extents = db.prepare<[], Extent>(
      'SELECT id, memory_id AS memoryId, side, first_id AS first, last_id AS last, size FROM memory_shelves',
    );
    const count = db.prepare<[Extent], number>(`SELECT count(*) ${ON_SHELF}`).pluck();
    for (const extent of extents.all()) {
      if (count.get(extent) !== extent.size) await remake(db, extent);
      await breathe();
    }
    const dropKeys = db.prepare(`
      DELETE FROM memory_keys WHERE memory_id IN (
        SELECT id FROM memories m WHERE NOT EXISTS (SELECT 1 FROM memory_entries WHERE memory_id = m.id)
      ) LIMIT ${KEYS_AT_ONCE}`);
    await deleteInSteps(db, () => dropKeys.run().changes);
  });
}
