import { plainText, sameSegment, type Segment } from '../../formats/segment.ts';
import { announceProject, type Context } from '../context.ts';
import { recordConfirm } from '../learning/confirm.ts';
import { retract } from '../memory/entry.ts';
import { inSlices, inTurn } from '../slices.ts';
import { deleteRevision, insertRevision, lastRevision } from '../storage/revisions.ts';
import { findSegments, isDone, writeState, type StoredSegment } from '../storage/segments.ts';
import { dateStep, insertStep, nextStep, type StepState } from '../storage/steps.ts';
import { segmentsWithTexts } from '../storage/translations.ts';
import type { Suggestion } from '../suggestions/suggestion.ts';
import type { SegmentState, SegmentStatus } from './views.ts';

/** With more new entries than this, the window fetches all suggestions anew. */
const MOST_TEXTS_NAMED = 100;

export const TYPING = 'Typing';

/** What is left out stays as it is, but that a new target is a typed draft unless the change says otherwise. */
export interface Change extends Partial<SegmentState> {
  /** The suggestion that the translator was shown, for measuring how much it was edited. */
  readonly shown?: Suggestion;
}

/** Is given each segment as it is at that moment. */
export type Changer = (segment: StoredSegment) => Change | undefined;

export function refuseLocked({ locked }: SegmentState): void {
  if (locked) throw new Error('This segment is locked, so it cannot be changed.');
}

export function sameState(a: SegmentState, b: SegmentState): boolean {
  return (
    a.status === b.status && a.origin === b.origin && a.locked === b.locked && sameSegment(a.target, b.target)
  );
}

/** A stray space or tag must not take the place of the source in an export, unless it is confirmed. */
export function statusFor(target: Segment, wanted: SegmentStatus): SegmentStatus {
  if (isDone(wanted) && target.length > 0) return wanted;
  return plainText(target).trim() ? 'draft' : 'empty';
}

function changed(segment: StoredSegment, change: Change): StoredSegment {
  const { target = segment.target, locked = segment.locked } = change;
  const isNew = !sameSegment(target, segment.target);
  const status = statusFor(target, change.status ?? (isNew ? 'draft' : segment.status));
  const isTyped = isNew || (segment.origin === 'imported' && status !== segment.status);
  const { origin = isTyped ? 'typed' : segment.origin } = change;
  return { ...segment, target, status, origin, locked };
}

/** Changes to a project's segments that are undone together, and go into their history under one name. */
export class Step {
  /** In the order of their changes. */
  readonly segmentIds: number[] = [];
  readonly #context: Context;
  readonly #projectId: number;
  readonly #name: string;
  readonly #state: StepState;
  #id: number | undefined;
  #typingIn: number | null = null;
  #announced = 0;
  #progressed = false;
  /** By memory, the texts that have a new entry in it. */
  readonly #remembered = new Map<number, Set<number>>();

  constructor(context: Context, projectId: number, name: string, state: StepState = 'done') {
    this.#context = context;
    this.#projectId = projectId;
    this.#name = name;
    this.#state = state;
  }

  /** All that is typed during one visit to a segment is one step. */
  static typing(context: Context, { id, projectId }: StoredSegment): Step {
    const step = new Step(context, projectId, TYPING);
    const last = nextStep(context.db, projectId, 'done');
    step.#typingIn = id;
    if (last?.typingIn === id) step.#id = last.id;
    return step;
  }

  /** A step is stored only once it changes something. */
  get id(): number {
    const about = { name: this.#name, typingIn: this.#typingIn };
    return (this.#id ??= insertStep(this.#context.db, this.#projectId, about, this.#state));
  }

  /** Within a transaction. Returns the segment as it then is: a locked one changes only if it is being unlocked. */
  write(segment: StoredSegment, change: Change): StoredSegment {
    const { db } = this.#context;
    const after = changed(segment, change);
    if (segment.lockedInFile || (segment.locked && after.locked) || sameState(segment, after)) return segment;
    this.record(segment, after);
    writeState(db, segment.id, after);
    this.#progressed ||= after.status !== segment.status || after.locked !== segment.locked;

    const isApproval = !isDone(segment.status) || !sameSegment(segment.target, after.target);
    const isFromMemory = segment.status === 'empty' && after.origin === 'memory' && !change.shown;
    if (isDone(after.status) && isApproval && !isFromMemory)
      this.remember(segment, after.target, change.shown);
    return after;
  }

  /** Adds to a segment's history. A new segment has nothing `before`. */
  record(before: StoredSegment | undefined, after: StoredSegment): void {
    const { db } = this.#context;
    const last = lastRevision(db, after);
    if (before && !(last && sameState(last, before))) insertRevision(db, before, null);
    else if (last?.stepId === this.id) deleteRevision(db, last.id);
    insertRevision(db, after, this.id);
    this.segmentIds.push(after.id);
  }

  remember(segment: StoredSegment, target: Segment, shown?: Suggestion): void {
    if (recordConfirm(this.#context, segment, target, shown)) this.#noteMemory(segment);
  }

  /** Takes the segment's own entry out of the memory again. */
  forget(segment: StoredSegment): void {
    if (retract(this.#context.db, segment)) this.#noteMemory(segment);
  }

  /** On disk and announced when it resolves. What was changed before a failure stays, and can be undone. */
  async writeAll(ids: readonly number[], changer: Changer): Promise<void> {
    const { db, closing } = this.#context;
    try {
      await inSlices(this.#context, ids, (id) => {
        const [segment] = findSegments(db, [id]);
        const change = segment?.projectId === this.#projectId && changer(segment);
        if (change) this.write(segment, change);
      });
    } finally {
      if (!closing.aborted) this.#finish();
    }
  }

  /** Tells of what was written since the last call, but for the segment that the window changed itself. */
  announce(except?: number): void {
    const { db, desk, emit } = this.#context;
    const segmentIds = this.segmentIds.slice(this.#announced).filter((id) => id !== except);
    if (segmentIds.length > 0) emit({ type: 'segments', segmentIds });
    for (const [memoryId, textIds] of this.#remembered) {
      desk.approved(memoryId);
      if (textIds.size > MOST_TEXTS_NAMED) emit({ type: 'suggestionsStale' });
      else emit({ type: 'suggestions', segmentIds: segmentsWithTexts(db, [...textIds]) });
      emit({ type: 'memory', memoryId });
    }
    if (this.#progressed) announceProject(this.#context, this.#projectId);
    this.#announced = this.segmentIds.length;
    this.#progressed = false;
    this.#remembered.clear();
  }

  #noteMemory({ memoryId, textId }: StoredSegment): void {
    this.#remembered.set(memoryId, (this.#remembered.get(memoryId) ?? new Set<number>()).add(textId));
  }

  #finish(): void {
    if (this.segmentIds.length === this.#announced) return;
    // Unlike the slices before it, this write waits for the disk.
    dateStep(this.#context.db, this.id);
    this.announce();
  }
}

/**
 * Changes any number of a project's segments as one step of undo, without holding up the window, and resolves to
 * how many changed. Confirmed and reviewed targets go into the memory. `name` is shown in each one's history.
 */
export function changeSegments(
  context: Context,
  projectId: number,
  name: string,
  segmentIds: readonly number[],
  changer: Changer,
): Promise<number> {
  return inTurn(context.db, async () => {
    const step = new Step(context, projectId, name);
    await step.writeAll(segmentIds, changer);
    return step.segmentIds.length;
  });
}
