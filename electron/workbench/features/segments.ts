import { z } from 'zod';
import { sameSegment, type Segment } from '../../formats/segment.ts';
import { action } from '../action.ts';
import { propagate } from '../editing/propagate.ts';
import { refuseLocked, Step } from '../editing/step.ts';
import { segmentView } from '../editing/view.ts';
import { id, ids, page, segment } from '../schemas.ts';
import {
  findSegments,
  getSegment,
  isDone,
  nextUnconfirmed,
  segmentsOf,
  writeCursor,
  type StoredSegment,
} from '../storage/segments.ts';
import { shownSuggestion } from '../suggestions/stored.ts';
import type { Suggestion } from '../suggestions/suggestion.ts';
import type { Origin } from '../views.ts';

const edit = z.object({ segmentId: id, target: segment });

function originOf(stored: StoredSegment, target: Segment, shown: Suggestion | undefined): Origin {
  const isKept = sameSegment(stored.target, target);
  if (isKept && (stored.origin === 'machine' || stored.origin === 'memory')) return stored.origin;
  return shown && sameSegment(shown.target, target) ? shown.origin : 'typed';
}

/** A page of at most 1,000 segments. A document has `progress.segments` of them. */
export const listSegments = action(
  z.object({ documentId: id, ...page }),
  ({ db }, { documentId, start, count }) =>
    segmentsOf(db, documentId, start, count).map((stored) => segmentView(db, stored)),
);

/** Those that still exist. */
export const getSegments = action(z.object({ segmentIds: ids }), ({ db }, { segmentIds }) =>
  findSegments(db, segmentIds).map((stored) => segmentView(db, stored)),
);

/** Makes the segment a draft, or empty, unless the target is what it already has. For calling as the translator types. */
export const saveSegment = action(edit, (context, { segmentId, target }) => {
  const { db } = context;
  const stored = getSegment(db, segmentId);
  context.desk.typed();
  if (sameSegment(stored.target, target)) return segmentView(db, stored);
  if (stored.lockedInFile) refuseLocked(stored);
  const typing = Step.typing(context, stored);
  // Any other lock came while the typing was on its way, and must not strand it.
  const saved = db.transaction(() => typing.write(stored, { target, locked: false }))();
  typing.announce(segmentId);
  return segmentView(db, saved);
});

/**
 * On disk when it resolves, together with its entry in the project's memory. Learning and its repeats follow in the
 * background. A reviewed segment that has not been edited stays reviewed.
 */
export const confirmSegment = action(
  edit.extend({ status: z.enum(['confirmed', 'reviewed']).default('confirmed') }),
  (context, { segmentId, target, status }) => {
    const { db } = context;
    const stored = getSegment(db, segmentId);
    const isKept = sameSegment(stored.target, target);
    const wasDone = isKept && isDone(stored.status);
    if (wasDone && stored.locked) return segmentView(db, stored);
    refuseLocked(stored);
    if (target.length === 0)
      throw new Error('There is no translation to confirm. To leave this text out, confirm a space.');
    const typing = Step.typing(context, stored);
    const step = new Step(context, stored.projectId, status === 'reviewed' ? 'Review' : 'Confirm');
    const confirmed = db.transaction(() => {
      if (wasDone) {
        step.remember(stored, target);
        return status === 'reviewed' ? step.write(stored, { status }) : stored;
      }
      const shown = shownSuggestion(context, stored);
      const origin = originOf(stored, target, shown);
      // Undoing the confirm must leave the last keys too, which had not been saved yet.
      const typed = origin === 'typed' ? typing.write(stored, { target }) : stored;
      return step.write(typed, { target, status, origin, shown });
    })();
    step.announce(segmentId);
    // A repeat that a failure leaves out still has the memory's match waiting in it.
    propagate(context, step, confirmed).catch(() => undefined);
    return segmentView(db, confirmed);
  },
);

/** Remembers the place, and puts that segment's suggestion ahead of all others. */
export const moveCursor = action(z.object({ segmentId: id }), ({ db, desk }, { segmentId }) => {
  const stored = getSegment(db, segmentId);
  writeCursor(db, stored);
  desk.moveCursor(stored);
});

/** The next segment that is neither confirmed nor locked, through all documents and round to the start. */
export const findUnconfirmed = action(z.object({ afterSegmentId: id }), ({ db }, { afterSegmentId }) =>
  nextUnconfirmed(db, getSegment(db, afterSegmentId)),
);
