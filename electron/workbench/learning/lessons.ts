import type { Lesson } from '../../../native-engine/service/trainer-protocol.ts';
import { pairOf } from '../memory/look-up.ts';
import { confirmsAfter, countLearnt } from '../storage/curriculum.ts';
import type { Database } from '../storage/database.ts';
import { findEntries } from '../storage/entries.ts';
import type { Version } from '../storage/versions.ts';

/** An adapter's mark before its first lesson. The pairs that its retraining held out follow, then the confirms. */
export const FIRST_MARK = 1;

interface Syllabus {
  /** How many entries. */
  readonly learnt: number;
  /** Entry ids in order, each with the mark that the adapter has once it is learnt. */
  readonly waiting: readonly { readonly id: number; readonly mark: number }[];
}

/** The id of the last confirm that an adapter with this mark has behind it. */
export function reachedBy({ heldOut, learnsAfter }: Version, mark: number): number {
  return Math.max(learnsAfter, mark - FIRST_MARK - heldOut.length);
}

export function syllabusOf(db: Database, version: Version, mark: number): Syllabus {
  const { memoryId, heldOut } = version;
  const reached = reachedBy(version, mark);
  const held = findEntries(db, memoryId, heldOut.slice(Math.max(0, mark - FIRST_MARK))).map(({ id }) => id);
  return {
    learnt: countLearnt(db, version, reached, held),
    waiting: [
      ...held.map((id) => ({ id, mark: FIRST_MARK + heldOut.indexOf(id) + 1 })),
      ...confirmsAfter(db, memoryId, reached).map((id) => ({ id, mark: FIRST_MARK + heldOut.length + id })),
    ],
  };
}

/** One pair a lesson, so that the adapter does not depend on how many were waiting. Undefined if none is. */
export function nextLesson(db: Database, version: Version, { waiting }: Syllabus): Lesson | undefined {
  if (waiting.length === 0) return undefined;
  const { memoryId, from, to } = version;
  const [{ id, mark }] = waiting;
  const [entry] = findEntries(db, memoryId, [id]);
  return {
    from,
    to,
    mark,
    // The wording that a correction replaces may have been learnt, and must be outweighed.
    pairs: (entry.corrects ? [entry, entry] : [entry]).map(pairOf),
  };
}
