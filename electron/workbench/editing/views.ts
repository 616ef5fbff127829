import type { Segment } from '../../formats/segment.ts';
import type { WordDiff } from '../memory/views.ts';

export type SegmentStatus = 'empty' | 'draft' | 'confirmed' | 'reviewed';

/**
 * `machine` and `memory` are suggestions and repeats that were taken as they stood; `imported` came in a bilingual
 * file, and has had no change of text or status.
 */
export type Origin = 'typed' | 'machine' | 'memory' | 'imported';

/** Where a segment is. `index` counts from 0 in its document. */
export interface Place {
  readonly segmentId: number;
  readonly documentId: number;
  readonly index: number;
}

/** Some of a document's segments, in reading order. */
export interface Excerpt {
  readonly documentId: number;
  readonly indexes: readonly number[];
}

/** All that editing changes in a segment, and that undo puts back. */
export interface SegmentState {
  /** Never a suggestion that is only waiting. */
  readonly target: Segment;
  readonly status: SegmentStatus;
  readonly origin: Origin | null;
  readonly locked: boolean;
}

export interface CommentView {
  readonly id: number;
  readonly text: string;
  readonly writtenAt: number;
}

export interface SegmentView extends SegmentState {
  readonly id: number;
  readonly documentId: number;
  readonly index: number;
  readonly source: Segment;
  /** Its file forbids changes, so it cannot be unlocked. */
  readonly lockedInFile: boolean;
  /** From its file. */
  readonly note: string | null;
  readonly comments: readonly CommentView[];
  /** Another segment of the project has the same text. */
  readonly repeated: boolean;
  /** What has changed in the text since the translator confirmed it, or since it came in its file. */
  readonly changes: WordDiff | null;
  /** What a new version of its document changed in the source, until its translation is next confirmed. */
  readonly sourceChanges: WordDiff | null;
}

export interface RevisionView extends SegmentState {
  readonly id: number;
  /** The step that made it, and when. Null for the state in which the segment was first found. */
  readonly step: { readonly name: string; readonly at: number } | null;
  /** From the revision before. */
  readonly diff: WordDiff;
}

/** What an undo or a redo did. */
export interface Reversal {
  readonly name: string;
  readonly segments: number;
  /** The first of them. */
  readonly place: Place;
}

/** These segments were changed by something other than the translator's typing in them. */
export interface EditingEvent {
  readonly type: 'segments';
  readonly segmentIds: readonly number[];
}

export interface Search {
  readonly text: string;
  readonly regex: boolean;
  readonly matchCase: boolean;
  readonly wholeWords: boolean;
}

/** Segments pass if they meet all that is given. */
export interface SegmentFilter {
  /** In the text without its tags. */
  readonly search?: Search;
  readonly side?: 'source' | 'target';
  readonly state?: SegmentStatus | 'unconfirmed' | 'locked' | 'unlocked';
  readonly origin?: Origin;
  readonly trait?: 'repeated' | 'unrepeated' | 'commented' | 'revised';
  readonly segmentIds?: readonly number[];
}
