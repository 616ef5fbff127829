import { mergeParts, splitPart } from '../../formats/recut.ts';
import type { Part } from '../../formats/split.ts';
import { announceProject, type Context } from '../context.ts';
import { commentsOn } from '../storage/comments.ts';
import { getProject } from '../storage/projects.ts';
import { insertRecut, replaceSegments, type Cut } from '../storage/recuts.ts';
import { getSegment, segmentsOf, type StoredSegment } from '../storage/segments.ts';
import { statusFor, Step } from './step.ts';

function draftOf(part: Part, id: number | null): Cut {
  const origin = part.target.length > 0 ? 'typed' : null;
  return { ...part, id, status: statusFor(part.target, 'draft'), origin, commentIds: [] };
}

/** Puts `cuts` in the place of neighbouring segments. `alongside` writes in the same transaction. */
export function applyCuts(
  context: Context,
  step: Step,
  old: readonly StoredSegment[],
  cuts: readonly Cut[],
  alongside: (stored: Cut[]) => void,
): void {
  const { db, desk } = context;
  db.transaction(() => {
    const stored = replaceSegments(db, old, cuts);
    for (const [order, { id }] of stored.entries()) step.record(old.at(order), getSegment(db, id as number));
    alongside(stored);
  })();
  announceProject(context, old[0].projectId);
  step.announce();
  desk.refresh(old[0].projectId);
}

function recut(context: Context, name: string, old: readonly StoredSegment[], parts: readonly Part[]): void {
  const { db } = context;
  const [first] = old;
  if (old.some(({ locked }) => locked)) throw new Error('A locked segment cannot be split or merged.');
  const before = old.map(({ id, source, glue, target, status, origin }) => ({
    ...{ id, source, glue, target, status, origin },
    commentIds: commentsOn(db, id).map((comment) => comment.id),
  }));
  const step = new Step(context, first.projectId, name);
  const cuts = parts.map((part, order) => draftOf(part, order === 0 ? first.id : null));
  applyCuts(context, step, old, cuts, (after) => insertRecut(db, step.id, first.unitId, { before, after }));
}

export function split(context: Context, segment: StoredSegment, offset: number): void {
  const halves = splitPart(segment, offset);
  if (!halves) throw new Error('Choose a place with text on both sides of it.');
  recut(context, 'Split', [segment], halves);
}

export function mergeWithNext(context: Context, segment: StoredSegment): void {
  const { db } = context;
  const next = segmentsOf(db, segment.documentId, segment.index + 1, 1).at(0);
  if (next?.unitId !== segment.unitId || !segment.glue || !next.glue)
    throw new Error('This segment ends its paragraph. Only segments of one paragraph can be merged.');
  const { to } = getProject(db, segment.projectId);
  const merged = mergeParts({ ...segment, glue: segment.glue }, { ...next, glue: next.glue }, to);
  recut(context, 'Merge', [segment, next], [merged]);
}
