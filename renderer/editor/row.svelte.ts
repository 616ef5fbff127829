import type { Segment, SegmentStatus, SegmentView, Suggestion } from '../../electron/workbench/api.ts';
import type { Position } from './outline.ts';
import type { Correction } from './prose/schema.ts';
import { sameRuns } from './runs.ts';

/** A key pressed this soon after a text changed was meant for the text before. */
const REACTION_MS = 400;

/** A segment as the window has it. Its target may be ahead of what is saved. */
export class Row {
  readonly id: number;
  readonly position: Position;
  readonly source: Segment;
  readonly locked: boolean;
  readonly note: string | null;
  target: Segment;
  status: SegmentStatus;
  suggestion = $state.raw<Suggestion>();
  /** Edited since the cursor came here. A target that was just emptied must not fill with the suggestion again. */
  touched = $state(false);
  /** The suggestion in which the caret was placed. A newer one does not replace it until the cursor leaves. */
  held = $state.raw<Suggestion>();
  #replacedAt = -Infinity;

  constructor(view: SegmentView) {
    this.id = view.id;
    this.position = { documentId: view.documentId, index: view.index };
    this.source = view.source;
    this.locked = view.locked;
    this.note = view.note;
    this.target = $state.raw(view.target);
    this.status = $state(view.status);
  }

  accept({ target, status }: SegmentView): void {
    this.target = target;
    this.status = status;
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
