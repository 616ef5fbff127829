import type { Context } from '../context.ts';
import { readRecut } from '../storage/recuts.ts';
import { lastRevision, revisionsMadeBy } from '../storage/revisions.ts';
import { findSegments, isDone, placeOf } from '../storage/segments.ts';
import { markStep, nextStep } from '../storage/steps.ts';
import { applyCuts } from './recut.ts';
import { sameState, Step } from './step.ts';
import type { Reversal } from './views.ts';

const WAYS = {
  Undo: { from: 'done', to: 'undone' },
  Redo: { from: 'undone', to: 'done' },
} as const;

export type Way = keyof typeof WAYS;

/** A segment that is no longer as the step left it stays as it is. */
async function reverseInto(context: Context, reversal: Step, stepId: number, way: Way): Promise<void> {
  const { db } = context;
  const ordered = <T>(before: T, after: T): T[] => (way === 'Undo' ? [after, before] : [before, after]);
  const mark = (): void => markStep(db, stepId, WAYS[way].to);
  const recut = readRecut(db, stepId);
  if (recut) {
    const [from, to] = ordered(recut.before, recut.after);
    const old = findSegments(
      db,
      from.flatMap(({ id }) => id ?? []),
    );
    return old.length === from.length ? applyCuts(context, reversal, old, to, mark) : mark();
  }
  const made = revisionsMadeBy(db, stepId);
  await reversal.writeAll([...made.keys()], (segment) => {
    const id = made.get(segment.id) ?? 0;
    const [from, to] = ordered(lastRevision(db, segment, id - 1), lastRevision(db, segment, id));
    if (!from || !to || !sameState(segment, from)) return undefined;
    if (way === 'Undo' && isDone(from.status) && !isDone(to.status)) reversal.forget(segment);
    return to;
  });
  mark();
}

/** Undoes or redoes the next step that still makes a difference. Null if there is none. */
export async function reverse(context: Context, projectId: number, way: Way): Promise<Reversal | null> {
  const { db } = context;
  for (let step; (step = nextStep(db, projectId, WAYS[way].from));) {
    const reversal = new Step(context, projectId, `${way}: ${step.name}`, 'past');
    await reverseInto(context, reversal, step.id, way);
    const first = findSegments(db, reversal.segmentIds.slice(0, 1)).at(0);
    if (first) return { name: step.name, segments: reversal.segmentIds.length, place: placeOf(first) };
  }
  return null;
}
