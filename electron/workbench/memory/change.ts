import { setImmediate as breathe } from 'node:timers/promises';
import type { Segment } from '../../formats/segment.ts';
import type { Context } from '../context.ts';
import { forgetEntries } from '../learning/forget.ts';
import { purgeLog, writeLightly, type Database } from '../storage/database.ts';
import {
  detailsOf,
  eraseContexts,
  exactEntries,
  findEntries,
  samePair,
  type Details,
  type Entry,
} from '../storage/entries.ts';
import { shelvesOf } from '../storage/memory-index.ts';
import { authorName } from './author.ts';
import { announceEntries } from './announce.ts';
import { entryOf, replaceEntries } from './entry.ts';

/** An edited entry counts as confirmed by the translator, and keeps its context, notes and properties. */
export function editEntry(
  context: Context,
  memoryId: number,
  entryId: number,
  source: Segment,
  target: Segment,
): void {
  const { db } = context;
  const [old] = findEntries(db, memoryId, [entryId]);
  if (!old) throw new Error('That entry has been changed or deleted meanwhile.');
  const details: Details = {
    created: old.approvedAt ?? undefined,
    creator: old.author ?? undefined,
    ...detailsOf(old),
  };
  const entry = entryOf(source, target, {
    ...old,
    aligned: 0,
    author: authorName(db),
    approvedAt: Date.now(),
    details: JSON.stringify(details),
  });
  if (!entry) throw new Error('An entry needs text on both sides. To take it out of the memory, delete it.');
  if (samePair(old, entry)) return;
  db.transaction(() => replaceEntries(db, memoryId, [old], entry, { withheldBy: old.withheldBy }))();
  announceEntries(context, memoryId);
}

/** Other entries quote their neighbours' sources as context. */
async function eraseQuotations(db: Database, memoryId: number, entries: readonly Entry[]): Promise<void> {
  const texts = entries
    .map(({ sourceText }) => sourceText)
    .filter((text) => exactEntries(db, memoryId, text).length === 0);
  for (const { ids } of shelvesOf(db, memoryId, 'source')) {
    writeLightly(db, () => eraseContexts(db, { memoryId, first: ids[0], last: ids[ids.length - 1] }, texts));
    await breathe();
  }
}

export async function deleteEntries(
  context: Context,
  memoryId: number,
  ids: readonly number[],
): Promise<void> {
  const { db } = context;
  const entries = findEntries(db, memoryId, ids);
  if (entries.length === 0) return;
  await forgetEntries(context, memoryId, entries);
  await eraseQuotations(db, memoryId, entries);
  await purgeLog(db);
}
