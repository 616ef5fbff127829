import type { Segment } from '../../formats/segment.ts';
import type { SegmentStatus } from '../editing/views.ts';
import type { WordDiff } from '../memory/views.ts';

/** Segments by what an export would do with them. Each is counted once. */
export interface ExportSummary {
  /** Reviewed and locked segments included. */
  readonly confirmed: number;
  readonly drafts: number;
  /** No target, but a suggestion is waiting. */
  readonly suggested: number;
  readonly empty: number;
}

export interface ExportPlan extends ExportSummary {
  /** The destination to propose in the save dialog. */
  readonly path: string;
  /** The documents that the translator has commented on. */
  readonly commented: readonly number[];
}

/** What a reviewer did to one segment. */
export interface ReviewEdit {
  readonly segmentId: number;
  /** A fingerprint of the segment as it was shown. If that has changed since, only the comments are taken. */
  readonly seal: string;
  /** Missing if the reviewer left both text and status alone. */
  readonly change?: { readonly target: Segment; readonly status: SegmentStatus };
  readonly comments: readonly string[];
}

export interface ReviewFinding {
  /** Missing if the row has no segment in the project. */
  readonly edit?: ReviewEdit;
  /** The segment's document and number, or the number in the file. */
  readonly where: string;
  readonly source: Segment;
  /** From the target that Tulka has now to the reviewer's, with tags in their written form. */
  readonly diff: WordDiff;
  /** Whether the translator has also changed the target since the file was exported. */
  readonly isConflict: boolean;
  /** Why the reviewer's text cannot be taken. It is then among the edit's comments. */
  readonly problem?: string;
}

export type ExchangeResult =
  /** `summary.suggested` is the number of suggestions that were written. */
  | { readonly kind: 'export'; readonly path: string; readonly summary: ExportSummary }
  | { readonly kind: 'review-export'; readonly path: string }
  | { readonly kind: 'review'; readonly findings: readonly ReviewFinding[]; readonly unchanged: number };
