import { sameSegment, type Segment } from '../../formats/segment.ts';
import { cached, type Database } from '../storage/database.ts';
import {
  deleteEntry,
  entriesInPlaceOf,
  exactEntries,
  insertEntry,
  insertKey,
  keysOf,
  reserveIds,
  sameContext,
  samePair,
  type Entry,
  type NewEntry,
  type Standing,
} from '../storage/entries.ts';
import { revise } from '../storage/memories.ts';
import { shelveLoose } from '../storage/memory-index.ts';
import { memoriesOf } from '../storage/project-memories.ts';
import type { StoredSegment } from '../storage/segments.ts';
import { engineText } from '../suggestions/suggestion.ts';
import { authorName } from './author.ts';
import { surroundingsOf } from './matches.ts';

type About = Omit<NewEntry, 'source' | 'target' | 'sourceText' | 'targetText'>;

/** Most segments have no tags, and need not be flattened. */
const textOf = (segment: Segment): string =>
  segment.length === 1 && typeof segment[0] === 'string' ? segment[0].trim() : engineText(segment);

/** Undefined if either side has no text. */
export function entryOf(source: Segment, target: Segment, about: About): NewEntry | undefined {
  const [sourceText, targetText] = [textOf(source), textOf(target)];
  return sourceText && targetText ? { ...about, source, target, sourceText, targetText } : undefined;
}

/** Within a transaction. Stores a confirmed entry in the place of the `old` ones, and returns its id. */
export function replaceEntries(
  db: Database,
  memoryId: number,
  old: readonly Entry[],
  entry: NewEntry,
  { withheldBy, replaced }: Pick<Standing, 'withheldBy' | 'replaced'>,
): number {
  const earlier = exactEntries(db, memoryId, entry.sourceText);
  const differs = ({ targetText }: Entry): boolean => targetText !== entry.targetText;
  const corrects = [...old, ...earlier.slice(0, 1)].some(differs);
  const isLearnable = (one: Entry): boolean =>
    one.origin === 'confirmed' && one.withheldBy === null && !old.some(({ id }) => id === one.id);
  const id = reserveIds(db, 1);
  for (const one of old) deleteEntry(db, one.id);
  insertKey(db, memoryId, id, keysOf(entry));
  insertEntry(db, memoryId, id, entry, {
    origin: 'confirmed',
    withheldBy,
    firstId: old.length > 0 ? Math.min(...old.map(({ firstId }) => firstId)) : null,
    corrects: corrects ? 1 : 0,
    repeats: !corrects && earlier.some((one) => !differs(one) && isLearnable(one)) ? 1 : 0,
    replaced,
  });
  shelveLoose(db, memoryId);
  if (withheldBy === null) revise(db, memoryId);
  return id;
}

/**
 * What a confirm does to a memory: it replaces the earlier confirms of its segment or context, and no other entry.
 * Returns the new entry's id, unless the memory says the same already.
 */
export function approve(
  db: Database,
  memoryId: number,
  { source, target, ...about }: Pick<NewEntry, 'source' | 'target'> & Partial<About>,
  withheldBy: number | null = null,
): number | undefined {
  const entry = entryOf(source, target, { author: null, approvedAt: Date.now(), ...about });
  if (!entry) return undefined;
  const old = entriesInPlaceOf(db, memoryId, entry);
  const isSaid = (one: Entry): boolean =>
    samePair(one, entry) && sameContext(one, entry) && (one.withheldBy === null || withheldBy !== null);
  if (old.length > 0 && old.every(isSaid)) return undefined;
  const replaced = old.length > 0 ? JSON.stringify(old.map((one) => ({ ...one, replaced: null }))) : null;
  return replaceEntries(db, memoryId, old, entry, { withheldBy, replaced });
}

function writableMemories(db: Database, { projectId }: StoredSegment): number[] {
  return memoriesOf(db, projectId).flatMap(({ memoryId, writable }) => (writable ? memoryId : []));
}

/** `approve`, with author and context, for each memory that the segment's project writes to: first its main one. */
export function approveSegment(
  db: Database,
  segment: StoredSegment,
  target: Segment,
  withheldBy: number | null,
): (number | undefined)[] {
  const confirmed = {
    source: segment.source,
    target,
    segmentId: segment.id,
    author: authorName(db),
    document: cached(db, 'SELECT name FROM documents WHERE id = ?').pluck().get(segment.documentId) as string,
    ...surroundingsOf(db, segment),
  };
  return writableMemories(db, segment).map((memoryId) => approve(db, memoryId, confirmed, withheldBy));
}

/**
 * Within a transaction. Takes back the entries of a segment's confirm, and restores those that they replaced. What
 * an adapter has learnt stays. Returns whether a memory changed.
 */
export function retract(db: Database, segment: StoredSegment): boolean {
  const confirmed = entryOf(segment.source, segment.target, {
    author: null,
    approvedAt: null,
    segmentId: segment.id,
  });
  const own = writableMemories(db, segment)
    .flatMap((memoryId) => (confirmed ? entriesInPlaceOf(db, memoryId, confirmed) : []))
    .filter(({ segmentId, target }) => segmentId === segment.id && sameSegment(target, segment.target));
  for (const entry of own) {
    const { id, memoryId } = entry;
    const restored: Entry[] = JSON.parse(entry.replaced ?? '[]');
    // Put in its place, so that it is learnt as a correction and still leads back to the first wording.
    for (const old of restored) replaceEntries(db, memoryId, [entry], old, { withheldBy: old.withheldBy });
    deleteEntry(db, id);
    revise(db, memoryId);
  }
  return own.length > 0;
}
