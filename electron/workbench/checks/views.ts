import type { Span } from '../../../native-engine/text/span.ts';
import type { Segment } from '../../formats/segment.ts';
import type { Place } from '../editing/views.ts';
import type { CheckId } from './table.ts';

export type { CheckId };

export interface Finding {
  /** Stays the same until the segment's text or the finding's message changes. */
  readonly key: string;
  readonly check: CheckId;
  readonly message: string;
  /** In the target's plain text. Empty if the fault is not in one place. */
  readonly spans: readonly Span[];
  readonly dismissed: boolean;
}

export interface CheckView {
  readonly id: CheckId;
  readonly title: string;
  readonly explanation: string;
  readonly on: boolean;
}

export interface CheckSettings {
  readonly checks: readonly CheckView[];
  /** The most characters that a target may have. */
  readonly longest: number | null;
  /** The language of the dictionary that serves the project. */
  readonly dictionary: string | null;
}

/** A segment in the report. */
export interface Flagged extends Place {
  readonly source: Segment;
  readonly target: Segment;
  readonly findings: readonly Finding[];
}

export interface DictionaryOffer {
  readonly language: string;
  readonly licence: string;
  readonly bytes: number;
  /** The server that it comes from. */
  readonly host: string;
}

export interface Dictionaries {
  /** Languages. */
  readonly installed: readonly string[];
  /** Those of other programs on this computer. */
  readonly found: readonly { readonly language: string; readonly path: string }[];
  readonly offers: readonly DictionaryOffer[];
}

export type ChecksEvent =
  /** Settings, dismissals or dictionaries changed, or own words did, so findings fetched earlier are void. */
  | { readonly type: 'checksStale' | 'ownWords' }
  /** The next part of the report that was started with this `ticket`, in reading order. */
  | { readonly type: 'flagged'; readonly ticket: string; readonly segments: readonly Flagged[] };

export type ChecksResult =
  | { readonly kind: 'check'; readonly segments: number }
  | { readonly kind: 'dictionary'; readonly languages: readonly string[] };
