import { setImmediate as breathe } from 'node:timers/promises';
import { inSlices, inTurn } from '../slices.ts';
import { writeLightly, type Database } from '../storage/database.ts';
import {
  hasEntry,
  insertEntry,
  insertKey,
  keysOf,
  knownSources,
  reserveIds,
  sameContext,
  samePair,
  type Keys,
  type NewEntry,
} from '../storage/entries.ts';
import { insertShelf, shelveLoose, SHELVING, SIDES } from '../storage/memory-index.ts';
import { SHELF_SIZE, ShelfMaker, type Shelf } from './shelf.ts';
import type { Side } from './views.ts';

/** Half a shelf would leave the words of entries that are not there, so one that is begun is finished. */
const NEVER = new AbortController().signal;

const KEYS_AT_ONCE = 1000;

interface Fresh {
  readonly entry: NewEntry;
  readonly keys: Keys;
  readonly place: number;
}

/** Shelf and keys go before the entries, so that a crash at any point leaves no entry that cannot be found. */
async function storeShelf(db: Database, memoryId: number, entries: readonly NewEntry[]): Promise<number> {
  const slices = { db, closing: NEVER };
  const fresh: Fresh[] = [];
  const twins = new Map<number, NewEntry[]>();
  const makers = { source: new ShelfMaker(), target: new ShelfMaker() };
  const keyed: Omit<Fresh, 'place'>[] = [];
  const known = new Set<number>();
  for (let start = 0; start < entries.length; start += KEYS_AT_ONCE, await breathe()) {
    const some = entries.slice(start, start + KEYS_AT_ONCE).map((entry) => ({ entry, keys: keysOf(entry) }));
    keyed.push(...some);
    for (const key of knownSources(
      db,
      memoryId,
      some.map(({ keys }) => keys[0]),
    ))
      known.add(key);
  }
  await inSlices(slices, keyed, ({ entry, keys }) => {
    const hash = (keys[0] ^ Math.imul(keys[1], 31) ^ keys[2]) >> 1;
    const others = twins.get(hash) ?? [];
    if (others.some((other) => samePair(other, entry) && sameContext(other, entry))) return;
    if (known.has(keys[0]) && hasEntry(db, memoryId, entry, keys)) return;
    twins.set(hash, [...others, entry]);
    fresh.push({ entry, keys, place: fresh.length });
    makers.source.add(entry.sourceText);
    makers.target.add(entry.targetText);
  });
  if (fresh.length === 0) return 0;

  const places = fresh.map(({ place }) => place);
  const shelves: { side: Side; shelf: Shelf }[] = [];
  for (const side of SIDES) {
    await breathe();
    shelves.push({ side, shelf: makers[side].finish(places) });
  }
  await breathe();
  const first = writeLightly(db, () => {
    shelveLoose(db, memoryId, 0);
    const first = reserveIds(db, fresh.length);
    for (const { side, shelf } of shelves)
      insertShelf(db, memoryId, side, { ...shelf, ids: shelf.ids.map((place) => first + place) });
    return first;
  });
  await breathe();
  const order = Float64Array.from(fresh, ({ keys, place }) => keys[0] * SHELF_SIZE + place).sort();
  const sorted = Array.from(order, (key) => fresh[key % SHELF_SIZE]);
  await inSlices(slices, sorted, ({ keys, place }) => insertKey(db, memoryId, first + place, keys));
  await breathe();
  await inSlices(slices, fresh, ({ entry, place }) =>
    insertEntry(db, memoryId, first + place, entry, { origin: 'imported' }),
  );
  return fresh.length;
}

/** Adds, in short steps, those that the memory does not have, and resolves to how many. It replaces nothing. */
export async function storeImported(
  db: Database,
  memoryId: number,
  entries: readonly NewEntry[],
): Promise<number> {
  let added = 0;
  for (let start = 0; start < entries.length; start += SHELF_SIZE)
    added += await inTurn(SHELVING, () => storeShelf(db, memoryId, entries.slice(start, start + SHELF_SIZE)));
  return added;
}
