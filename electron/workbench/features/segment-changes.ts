import { z } from 'zod';
import { action } from '../action.ts';
import type { Context } from '../context.ts';
import { mergeWithNext, split } from '../editing/recut.ts';
import { changeSegments, type Change } from '../editing/step.ts';
import { id } from '../schemas.ts';
import { inTurn } from '../slices.ts';
import { getSegment, isDone, segmentIdsAt, type StoredSegment } from '../storage/segments.ts';
import { shownSuggestion } from '../suggestions/stored.ts';

/** Takes what the editor shows: the target, or else the suggestion that waits in its place. */
function approval(context: Context, segment: StoredSegment, status: 'confirmed' | 'reviewed'): Change {
  if (segment.status !== 'empty') return { status };
  const shown = shownSuggestion(context, segment);
  return shown ? { target: shown.target, origin: shown.origin, status } : {};
}

/** By the name that the step has in undo and in a history. */
const CHANGES = {
  Confirm: (segment, context) => (isDone(segment.status) ? {} : approval(context, segment, 'confirmed')),
  Review: (segment, context) => approval(context, segment, 'reviewed'),
  'Back to draft': () => ({ status: 'draft' }),
  Lock: () => ({ locked: true }),
  Unlock: () => ({ locked: false }),
  'Copy source': ({ status, source }) => (status === 'empty' ? { target: source } : {}),
  Clear: () => ({ target: [] }),
} satisfies Record<string, (segment: StoredSegment, context: Context) => Change>;

const excerpt = z.object({ documentId: id, indexes: z.array(z.int().nonnegative()).readonly() });

/** One step of undo. Resolves to how many segments changed. Copy source fills only the empty ones. */
export const changeSelection = action(
  z.object({
    projectId: id,
    selection: z.array(excerpt).readonly(),
    change: z.enum(Object.keys(CHANGES) as (keyof typeof CHANGES)[]),
  }),
  (context, { projectId, selection, change }) => {
    const ids = selection.flatMap(({ documentId, indexes }) => segmentIdsAt(context.db, documentId, indexes));
    return changeSegments(context, projectId, change, ids, (segment) => CHANGES[change](segment, context));
  },
);

/** At an offset of the source's plain text. The first half keeps the id, and the target as a draft. */
export const splitSegment = action(
  z.object({ segmentId: id, offset: z.int().nonnegative() }),
  (context, { segmentId, offset }) =>
    inTurn(context.db, () => split(context, getSegment(context.db, segmentId), offset)),
);

/** With the next one of its paragraph. It keeps its id, and gets both targets as a draft. */
export const mergeSegment = action(z.object({ segmentId: id }), (context, { segmentId }) =>
  inTurn(context.db, () => mergeWithNext(context, getSegment(context.db, segmentId))),
);
