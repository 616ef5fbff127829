import { z } from 'zod';
import { action } from '../action.ts';
import { ids, nothing } from '../schemas.ts';
import { findSegments } from '../storage/segments.ts';
import { shownSuggestion } from '../suggestions/stored.ts';

/** Those that are ready, for at most 1,000 segments of the open project. `suggestions` events announce the others. */
export const listSuggestions = action(z.object({ segmentIds: ids }), (context, { segmentIds }) => {
  const ready = findSegments(context.db, segmentIds).flatMap((segment) => {
    const suggestion = shownSuggestion(context, segment);
    return suggestion ? [{ segment, suggestion }] : [];
  });
  context.desk.shown(
    ready.flatMap(({ segment, suggestion }) => (suggestion.hits.length > 0 ? [segment] : [])),
  );
  return ready.map(({ segment, suggestion }) => ({ segmentId: segment.id, suggestion }));
});

export const getEngineStatus = action(nothing, ({ desk }) => desk.status);

export const retryEngine = action(nothing, ({ desk }) => desk.refresh());
