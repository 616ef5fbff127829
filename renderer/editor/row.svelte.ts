import type { Segment, SegmentStatus, SegmentView, Suggestion } from '../../electron/workbench/api.ts';
import type { Position } from './outline.ts';
import type { Correction } from './prose/schema.ts';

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

  /** The suggestion, while it stands in for the target. */
  get waiting(): Suggestion | undefined {
    return this.status === 'empty' && !this.locked && !this.touched ? this.suggestion : undefined;
  }

  get shown(): Segment {
    return this.waiting?.target ?? this.target;
  }

  get corrections(): readonly Correction[] {
    return this.waiting?.edits ?? [];
  }
}
