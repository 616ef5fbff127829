import { z } from 'zod';
import { plainText, sameSegment } from '../../formats/segment.ts';
import { action } from '../action.ts';
import { changeSegments, refuseLocked, TYPING } from '../editing/step.ts';
import { reverse } from '../editing/undo.ts';
import { wordDiff } from '../memory/words.ts';
import { id } from '../schemas.ts';
import { inTurn } from '../slices.ts';
import { lastRevision, revisionsOf } from '../storage/revisions.ts';
import { findSegments, getSegment, isDone } from '../storage/segments.ts';
import type { RevisionView } from '../views.ts';

const MOST_LISTED = 100;

const project = z.object({ projectId: id });

/** Takes back the project's last step, also one from before a restart. Null if there is none. */
export const undo = action(project, (context, { projectId }) =>
  inTurn(context.db, () => reverse(context, projectId, 'Undo')),
);

export const redo = action(project, (context, { projectId }) =>
  inTurn(context.db, () => reverse(context, projectId, 'Redo')),
);

/** A segment's last states, the newest first. Typing is not listed apart from the step that confirmed it. */
export const listRevisions = action(z.object({ segmentId: id }), ({ db }, { segmentId }): RevisionView[] =>
  findSegments(db, [segmentId])
    .flatMap((segment) => revisionsOf(db, segment, MOST_LISTED))
    .filter(({ step, target }, order, all) => {
      const isConfirmed =
        order > 0 && isDone(all[order - 1].status) && sameSegment(all[order - 1].target, target);
      return step ? !(step.name === TYPING && isConfirmed) : target.length > 0;
    })
    .map((revision, order, all) => {
      const text = plainText(revision.target);
      return { ...revision, diff: wordDiff(plainText(all.at(order + 1)?.target ?? []) || text, text) };
    }),
);

/** Makes an earlier target the segment's draft. */
export const restoreRevision = action(
  z.object({ segmentId: id, revisionId: id }),
  async (context, { segmentId, revisionId }) => {
    const stored = getSegment(context.db, segmentId);
    const revision = lastRevision(context.db, stored, revisionId);
    if (revision?.id !== revisionId) throw new Error('That version is not in this segment’s history.');
    refuseLocked(stored);
    await changeSegments(context, stored.projectId, 'Restore', [segmentId], () => ({
      target: revision.target,
    }));
  },
);
