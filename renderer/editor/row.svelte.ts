import type { Segment, SegmentStatus, SegmentView, Suggestion } from '../../electron/workbench/api.ts';
import type { Position } from './outline.ts';
import type { Correction } from './prose/schema.ts';
import { sameRuns } from './runs.ts';

/** A key pressed this soon after a text changed was meant for the text before. */
const REACTION_MS = 400;

/** A segment as the window has it. Its target may be ahead of what is saved. */
export class Row {
  readonly id: number;
  readonly source: Segment;
  readonly lockedInFile: boolean;
  readonly note: string | null;
  /** As the workbench last gave it. */
  stored: SegmentView;
  position: Position;
  locked: boolean;
  target: Segment;
  status: SegmentStatus;
  /** Goes up when its editor must start afresh. */
  edition = $state(0);
  suggestion = $state.raw<Suggestion>();
  /** Edited since the cursor came here. A target that was just emptied must not fill with the suggestion again. */
  touched = $state(false);
  /** The suggestion in which the caret was placed. A newer one does not replace it until the cursor leaves. */
  held = $state.raw<Suggestion>();
  #replacedAt = -Infinity;

  constructor(view: SegmentView) {
    this.id = view.id;
    this.source = view.source;
    this.lockedInFile = view.lockedInFile;
    this.note = view.note;
    this.stored = $state.raw(view);
    this.position = $state.raw({ documentId: view.documentId, index: view.index });
    this.locked = $state(view.locked);
    this.target = $state.raw(view.target);
    this.status = $state(view.status);
  }

  /** Only for a row with no typing that is still to be saved. */
  accept(view: SegmentView): void {
    const isOther = !sameRuns(view.target, this.target);
    if (isOther) this.target = view.target;
    if (view.locked !== this.locked || (isOther && this.touched)) this.renew();
    this.stored = view;
    this.locked = view.locked;
    this.status = view.status;
  }

  /** Forgets the typing, so that it is no longer its editor that undoes it. */
  renew(): void {
    this.leave();
    this.edition++;
  }

  /** A `refreshed` suggestion is one that came by itself, perhaps while the translator was reading. */
  suggest(suggestion: Suggestion | undefined, refreshed: boolean): void {
    if (JSON.stringify(suggestion) === JSON.stringify(this.suggestion)) return;
    const before = this.waiting;
    this.suggestion = suggestion;
    if (refreshed && before && suggestion?.origin === 'machine' && !sameRuns(before.target, this.shown))
      this.#replacedAt = performance.now();
  }

  leave(): void {
    this.touched = false;
    this.held = undefined;
  }

  /** Whether the model rewrote the waiting text too recently for it to have been read. */
  get unread(): boolean {
    return this.waiting !== undefined && performance.now() - this.#replacedAt < REACTION_MS;
  }

  /** The suggestion, while it stands in for the target. */
  get waiting(): Suggestion | undefined {
    return this.status === 'empty' && !this.locked && !this.touched
      ? (this.held ?? this.suggestion)
      : undefined;
  }

  get shown(): Segment {
    return this.waiting?.target ?? this.target;
  }

  get corrections(): readonly Correction[] {
    return this.waiting?.edits ?? [];
  }
}
