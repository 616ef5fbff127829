import { z } from 'zod';
import { plainText, sameSegment, type Segment } from '../../formats/segment.ts';
import { action } from '../action.ts';
import { announceProject, type Context } from '../context.ts';
import { id, page, segment } from '../schemas.ts';
import {
  getSegment,
  nextUnconfirmed,
  segmentsOf,
  segmentView,
  writeCursor,
  writeTarget,
  type StoredSegment,
} from '../storage/segments.ts';
import { shownSuggestion } from '../suggestions/stored.ts';
import type { Origin, SegmentStatus, SegmentView } from '../views.ts';

const edit = z.object({ segmentId: id, target: segment });

function changeTarget(
  context: Context,
  stored: StoredSegment,
  target: Segment,
  status: SegmentStatus,
  origin: Origin,
): SegmentView {
  if (stored.locked) throw new Error('This segment is locked in its file, so it cannot be changed.');
  writeTarget(context.db, stored.id, target, status, origin);
  if (status !== stored.status) announceProject(context, stored.projectId);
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
  return changeTarget(context, stored, target, plainText(target).trim() ? 'draft' : 'empty', 'typed');
});

/** On disk when it resolves. */
export const confirmSegment = action(edit, (context, { segmentId, target }) => {
  const stored = getSegment(context.db, segmentId);
  if (stored.status === 'confirmed' && sameSegment(stored.target, target)) return segmentView(stored);
  if (target.length === 0)
    throw new Error('There is no translation to confirm. To leave this text out, confirm a space.');
  const suggested = shownSuggestion(context, stored)?.target ?? [];
  return changeTarget(
    context,
    stored,
    target,
    'confirmed',
    sameSegment(suggested, target) ? 'machine' : 'typed',
  );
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
