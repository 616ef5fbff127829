import { z } from 'zod';
import { action } from '../action.ts';
import { concordance } from '../memory/concordance.ts';
import { matchesFor, bestMatch } from '../memory/matches.ts';
import { entrySearch } from '../memory/schemas.ts';
import { id, ids, page } from '../schemas.ts';
import { inSlices } from '../slices.ts';
import { findSegments, getSegment, isDone } from '../storage/segments.ts';

const MATCHES_SHOWN = 5;

/** Up to five from the project's memories, the best first. Needs no model. */
export const findMatches = action(z.object({ segmentId: id }), ({ db }, { segmentId }) =>
  matchesFor(db, getSegment(db, segmentId), MATCHES_SHOWN),
);

/** The percentage of the best match, for those of the segments that are still to be confirmed and have one. */
export const rateSegments = action(z.object({ segmentIds: ids }), async (context, { segmentIds }) => {
  const { db } = context;
  const rated: { segmentId: number; percent: number }[] = [];
  await inSlices(context, segmentIds, (segmentId) => {
    const [segment] = findSegments(db, [segmentId]);
    const match = segment && !segment.locked && !isDone(segment.status) && bestMatch(db, segment);
    if (match) rated.push({ segmentId, percent: match.percent });
  });
  return rated;
});

/** How the project's memories have translated a word or phrase, or where their translations use one. */
export const searchConcordance = action(
  z.object({ projectId: id, side: z.enum(['source', 'target']), count: page.count, ...entrySearch }),
  ({ db }, { projectId, count, ...search }) =>
    search.search ? concordance(db, projectId, search, count) : [],
);
