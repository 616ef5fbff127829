import { z } from 'zod';
import { action } from '../action.ts';
import { announceProject, type Context } from '../context.ts';
import { sameState, Step } from '../editing/step.ts';
import { withProject } from '../projects/aside.ts';
import type { Update } from '../projects/update/plan.ts';
import { id, page, path } from '../schemas.ts';
import { inTurn } from '../slices.ts';
import { getDocument } from '../storage/documents.ts';
import { findSegments, getSegment } from '../storage/segments.ts';
import { readDropped, replaceVersion, workStamp } from '../storage/updates.ts';

const newVersion = z.object({ documentId: id, path });

function takeIn(
  context: Context,
  documentId: number,
  { version, stamp, summary }: Update,
  seal: string,
): void {
  const { db, desk } = context;
  const document = getDocument(db, documentId);
  if (summary.seal !== seal || workStamp(db, documentId) !== stamp)
    throw new Error(
      `${version.name} or your translation has changed since they were compared. Compare them again.`,
    );
  db.transaction(() => {
    const changed = version.units.flatMap(({ segments }) =>
      segments.flatMap((segment) => (segment.id && segment.earlierSource ? segment.id : [])),
    );
    const earlier = findSegments(db, changed);
    replaceVersion(db, document, version);
    const step = new Step(context, document.projectId, 'New version of the source', 'past');
    for (const before of earlier) {
      const after = getSegment(db, before.id);
      if (!sameState(before, after)) step.record({ ...before, unitId: after.unitId }, after);
    }
  })();
  desk.refresh(document.projectId);
  announceProject(context, document.projectId);
}

/** Tells what `updateDocument` would do, and changes nothing. */
export const compareVersion = action(newVersion, ({ db, jobs, launcher, layout }, input) => {
  const { name, projectId } = getDocument(db, input.documentId);
  return jobs.start({ kind: 'comparison', subject: name, projectId }, async ({ signal, report }) => {
    report('Comparing', null);
    const order = { ...input, database: layout.database };
    return {
      kind: 'comparison',
      summary: await withProject(launcher, signal, (aside) => aside.summariseUpdate(order)),
    };
  });
});

/** All or nothing, and only as it was shown under `seal`. The window must then read the project's segments anew. */
export const updateDocument = action(
  newVersion.extend({ seal: z.string() }),
  (context, { seal, ...input }) => {
    const { db, jobs, launcher, layout } = context;
    const { name, projectId } = getDocument(db, input.documentId);
    return jobs.start({ kind: 'update', subject: name, projectId }, async ({ signal, report }) => {
      report('Taking in the new version', null);
      const order = { ...input, database: layout.database };
      const update = await withProject(launcher, signal, (aside) => aside.planUpdate(order));
      await inTurn(db, () => {
        signal.throwIfAborted();
        takeIn(context, input.documentId, update, seal);
      });
      return { kind: 'update', summary: update.summary };
    });
  },
);

/** The work that a document's new versions had no place for, the oldest first. */
export const listDropped = action(
  z.object({ documentId: id, ...page }),
  ({ db }, { documentId, start, count }) => readDropped(db, documentId, start, count),
);
