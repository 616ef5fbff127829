import type { Segment } from '../../formats/segment.ts';

export type SegmentStatus = 'empty' | 'draft' | 'confirmed' | 'reviewed';

/** `machine` and `memory` are suggestions confirmed as they stood; `imported` came in a bilingual file and is untouched. */
export type Origin = 'typed' | 'machine' | 'memory' | 'imported';

/** Where a segment is. `index` counts from 0 in its document. */
export interface Place {
  readonly segmentId: number;
  readonly documentId: number;
  readonly index: number;
}

export interface SegmentView {
  readonly id: number;
  readonly documentId: number;
  readonly index: number;
  readonly source: Segment;
  /** Never a suggestion that the translator has not edited or confirmed. */
  readonly target: Segment;
  readonly status: SegmentStatus;
  readonly origin: Origin | null;
  readonly locked: boolean;
  readonly note: string | null;
}

/** These segments were changed by something other than the translator's typing in them. */
export interface EditingEvent {
  readonly type: 'segments';
  readonly segmentIds: readonly number[];
}
