import { basename } from 'node:path';
import { z } from 'zod';
import { sealOf } from '../../formats/review/row.ts';
import { action } from '../action.ts';
import { refuseOverwriting, saveExport } from '../documents/files.ts';
import { changeSegments } from '../editing/step.ts';
import { withReviews } from '../exchange/aside.ts';
import { readScope, scope } from '../exchange/scope.ts';
import { id, path, segment } from '../schemas.ts';
import { insertComment } from '../storage/comments.ts';
import { projectMark, sourcePaths } from '../storage/documents.ts';
import { getProject } from '../storage/projects.ts';

const format = z.enum(['docx', 'xliff']);

const edit = z.object({
  segmentId: id,
  seal: z.string(),
  change: z
    .object({ target: segment, status: z.enum(['empty', 'draft', 'confirmed', 'reviewed']) })
    .optional(),
  comments: z.array(z.string()).readonly(),
});

/** The destination to propose in the save dialog. */
export const proposeReviewPath = action(scope.and(z.object({ format })), ({ db }, input) => {
  const { project, beside } = readScope(db, input);
  return `${beside}.${project.to}.review.${input.format === 'docx' ? 'docx' : 'xlf'}`;
});

/** Writes sources and targets side by side, for `readReview` to take back. Suggestions are left out. */
export const exportReview = action(
  scope.and(z.object({ path, format, comments: z.boolean().default(true) })),
  async ({ db, jobs, launcher, layout }, input) => {
    const { project, subject } = readScope(db, input);
    await refuseOverwriting(input.path, sourcePaths(db));
    return jobs.start(
      { kind: 'review-export', subject, projectId: project.id },
      async ({ signal, report }) => {
        report('Writing', null);
        const bytes = await withReviews(launcher, signal, (reviews) =>
          reviews.writeForReview(layout.database, input),
        );
        await saveExport(input.path, bytes, sourcePaths(db));
        return { kind: 'review-export', path: input.path };
      },
    );
  },
);

/** Finds what a reviewer changed in a file from `exportReview`. It changes nothing. */
export const readReview = action(
  z.object({ projectId: id, path }),
  ({ db, jobs, launcher, layout }, input) => {
    const { id: projectId } = getProject(db, input.projectId);
    return jobs.start(
      { kind: 'review', subject: basename(input.path), projectId },
      async ({ signal, report }) => {
        report('Comparing', null);
        const found = await withReviews(launcher, signal, (reviews) =>
          reviews.compareReview(layout.database, projectId, input.path),
        );
        return { kind: 'review', ...found };
      },
    );
  },
);

/** Takes edits that `readReview` found, as one step of undo. Resolves to how many segments changed. */
export const takeReview = action(
  z.object({ projectId: id, edits: z.array(edit) }),
  async (context, { projectId, edits }) => {
    const mark = projectMark(context.db, projectId);
    const bySegment = Map.groupBy(edits, ({ segmentId }) => segmentId);
    const commented: number[] = [];
    const changed = await changeSegments(context, projectId, 'Review', [...bySegment.keys()], (stored) => {
      const own = bySegment.get(stored.id) ?? [];
      const comments = new Set(own.flatMap((edit) => edit.comments));
      for (const text of comments) insertComment(context.db, stored.id, text);
      if (comments.size > 0) commented.push(stored.id);
      return own.find(({ change, seal }) => change && seal === sealOf(mark, stored))?.change;
    });
    if (commented.length > 0) context.emit({ type: 'segments', segmentIds: commented });
    return changed;
  },
);
