import type { Segment } from '../../formats/segment.ts';
import type { SegmentStatus } from '../editing/views.ts';
import type { WordDiff } from '../memory/views.ts';
import type { Band } from './bands.ts';

export type { Band };

/** Of sources. Characters are counted without white space. */
export interface Volume {
  readonly segments: number;
  readonly words: number;
  readonly characters: number;
}

/** Each segment is in one band. */
export interface Count {
  readonly name: string;
  readonly bands: Readonly<Record<Band, Volume>>;
}

/** Percentages of the full rate. */
export type BandWeights = Readonly<Record<Band, number>>;

export interface Analysis {
  /** First the whole project, then each document. */
  readonly counts: readonly Count[];
  /** In the order in which they are listed. */
  readonly titles: Readonly<Record<Band, string>>;
  readonly weights: BandWeights;
  /** The destination to propose for an export, without its extension. */
  readonly path: string;
}

/** A document's segments. A locked one counts as nothing else. */
export type StateCounts = Readonly<Record<SegmentStatus | 'locked', number>>;

export interface DroppedSegment {
  readonly source: Segment;
  readonly target: Segment;
  readonly comments: readonly string[];
}

/** What a new version does to a document. Each of its segments is unchanged, changed or added. */
export interface UpdateSummary {
  readonly unchanged: number;
  readonly changed: number;
  readonly added: number;
  /** Segments of the old version that have no successor, translated or not. */
  readonly removed: number;
  /** The number of translations and commented segments that have no place any more. */
  readonly dropped: number;
  /** The first few of those, and of the changes. */
  readonly firstDropped: readonly DroppedSegment[];
  readonly firstChanges: readonly WordDiff[];
  /** A fingerprint of the file and of the translation that were compared. */
  readonly seal: string;
}

/**
 * Part of a document with marks in the place of its segments' text. A mark is `tulkamark`, the segment's index, a
 * letter, a tag's number and `z`. The letters are `s` and `e` at the segment's start and end, `p` inside a pair of
 * tags, and `b` and `a` before and after a standalone tag.
 */
export type Layout =
  | { readonly kind: 'docx'; readonly bytes: Uint8Array }
  /** Not yet made safe to show. `text` has only paragraphs, whatever the document looks like. */
  | { readonly kind: 'html' | 'markdown' | 'text'; readonly html: string; readonly css: string };

export type ProjectsResult =
  | { readonly kind: 'analysis'; readonly analysis: Analysis }
  /** Segments by what filled them, and those that are still empty. */
  | {
      readonly kind: 'pretranslation';
      readonly memory: number;
      readonly machine: number;
      readonly left: number;
    }
  | { readonly kind: 'comparison'; readonly summary: UpdateSummary }
  | { readonly kind: 'update'; readonly summary: UpdateSummary };
