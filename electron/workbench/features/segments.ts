import { z } from 'zod';
import { plainText, sameSegment, type Segment } from '../../formats/segment.ts';
import { action } from '../action.ts';
import { announceProject } from '../context.ts';
import { recordConfirm } from '../learning/confirm.ts';
import { id, page, segment } from '../schemas.ts';
import type { Database } from '../storage/database.ts';
import {
  getSegment,
  nextUnconfirmed,
  segmentsOf,
  segmentView,
  writeCursor,
  writeTarget,
  type StoredSegment,
} from '../storage/segments.ts';
import { segmentsWithTexts } from '../storage/translations.ts';
import { shownSuggestion } from '../suggestions/stored.ts';
import type { Origin, SegmentStatus, SegmentView } from '../views.ts';

const edit = z.object({ segmentId: id, target: segment });

function changeTarget(
  db: Database,
  stored: StoredSegment,
  target: Segment,
  status: SegmentStatus,
  origin: Origin,
): SegmentView {
  if (stored.locked) throw new Error('This segment is locked in its file, so it cannot be changed.');
  writeTarget(db, stored.id, target, status, origin);
  return segmentView({ ...stored, target, status, origin });
}

/** A page of at most 1,000 segments. A document has `progress.segments` of them. */
export const listSegments = action(
  z.object({ documentId: id, ...page }),
  ({ db }, { documentId, start, count }) => segmentsOf(db, documentId, start, count).map(segmentView),
);

/** Makes the segment a draft, or empty, unless the target is what it already has. For calling as the translator types. */
export const saveSegment = action(edit, (context, { segmentId, target }) => {
  const stored = getSegment(context.db, segmentId);
  if (sameSegment(stored.target, target)) return segmentView(stored);
  // A stray space or tag must not take the place of the source in an export.
  const view = changeTarget(
    context.db,
    stored,
    target,
    plainText(target).trim() ? 'draft' : 'empty',
    'typed',
  );
  if (view.status !== stored.status) announceProject(context, stored.projectId);
  return view;
});

/** On disk when it resolves, together with its entry in the project's memory. Learning follows in the background. */
export const confirmSegment = action(edit, (context, { segmentId, target }) => {
  const { db, desk, emit } = context;
  const stored = getSegment(db, segmentId);
  const isConfirmed = stored.status === 'confirmed' && sameSegment(stored.target, target);
  if (isConfirmed && stored.locked) return segmentView(stored);
  if (target.length === 0)
    throw new Error('There is no translation to confirm. To leave this text out, confirm a space.');
  const shown = isConfirmed ? undefined : shownSuggestion(context, stored);
  const origin = shown && sameSegment(shown.target, target) ? shown.origin : 'typed';
  const [view, isNew] = db.transaction(
    () =>
      [
        isConfirmed ? segmentView(stored) : changeTarget(db, stored, target, 'confirmed', origin),
        recordConfirm(context, stored, target, shown),
      ] as const,
  )();
  if (isNew) {
    desk.approved(stored.memoryId);
    emit({ type: 'suggestions', segmentIds: segmentsWithTexts(db, [stored.textId]) });
    emit({ type: 'memory', memoryId: stored.memoryId });
  }
  if (stored.status !== 'confirmed') announceProject(context, stored.projectId);
  return view;
});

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
