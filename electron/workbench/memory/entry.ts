import type { Segment } from '../../formats/segment.ts';
import type { Database } from '../storage/database.ts';
import { putEntry, type NewEntry } from '../storage/entries.ts';
import { revise } from '../storage/memories.ts';
import { engineText } from '../suggestions/suggestion.ts';

/** Undefined if either side has no text. */
export function entryOf(
  source: Segment,
  target: Segment,
  { author, approvedAt }: Pick<NewEntry, 'author' | 'approvedAt'>,
): NewEntry | undefined {
  const [sourceText, targetText] = [engineText(source), engineText(target)];
  return sourceText && targetText
    ? { source, target, sourceText, targetText, author, approvedAt }
    : undefined;
}

/** What a confirm does to a memory. Returns the new entry's id, unless nothing changed. */
export function approve(
  db: Database,
  memoryId: number,
  { source, target }: Pick<NewEntry, 'source' | 'target'>,
  withheldBy: number | null = null,
): number | undefined {
  const entry = entryOf(source, target, { author: null, approvedAt: Date.now() });
  const id = entry && putEntry(db, memoryId, entry, { origin: 'confirmed', withheldBy });
  if (id !== undefined && withheldBy === null) revise(db, memoryId);
  return id;
}
