import { z } from 'zod';
import { action } from '../action.ts';
import { ids, nothing } from '../schemas.ts';
import { findSegments } from '../storage/segments.ts';
import { shownSuggestion } from '../suggestions/stored.ts';

/** Those that are ready, for at most 1,000 segments of the open project. `suggestions` events announce the others. */
export const listSuggestions = action(z.object({ segmentIds: ids }), (context, { segmentIds }) =>
  findSegments(context.db, segmentIds).flatMap((segment) => {
    const suggestion = shownSuggestion(context, segment);
    return suggestion ? [{ segmentId: segment.id, suggestion }] : [];
  }),
);

export const getEngineStatus = action(nothing, ({ desk }) => desk.status);

export const retryEngine = action(nothing, ({ desk }) => desk.refresh());
