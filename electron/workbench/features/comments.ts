import { z } from 'zod';
import { action } from '../action.ts';
import type { Context } from '../context.ts';
import { id } from '../schemas.ts';
import { insertComment, removeComment, rewriteComment } from '../storage/comments.ts';
import { getSegment } from '../storage/segments.ts';

const text = z
  .string()
  .trim()
  .refine((given) => given.length > 0 && given.length <= 10_000, 'A comment needs 1 to 10,000 characters.');

function change({ db, emit }: Context, segmentId: number, write: () => void): void {
  getSegment(db, segmentId);
  write();
  emit({ type: 'segments', segmentIds: [segmentId] });
}

/** Rewrites the comment `commentId`, or else adds one. */
export const saveComment = action(
  z.object({ segmentId: id, commentId: id.optional(), text }),
  (context, { segmentId, commentId, text }) =>
    change(context, segmentId, () =>
      commentId
        ? rewriteComment(context.db, segmentId, commentId, text)
        : insertComment(context.db, segmentId, text),
    ),
);

export const deleteComment = action(
  z.object({ segmentId: id, commentId: id }),
  (context, { segmentId, commentId }) =>
    change(context, segmentId, () => removeComment(context.db, segmentId, commentId)),
);
