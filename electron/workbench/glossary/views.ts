import type { Span } from '../../../native-engine/text/span.ts';
import type { GlossaryEntry } from '../../formats/glossary/entry.ts';

export interface GlossaryView {
  readonly id: number;
  readonly name: string;
  /** The file that it was loaded from. */
  readonly path: string;
  readonly entries: number;
}

export type GlossaryEntryView = GlossaryEntry;

/** An entry found in a source. The span is in the source's plain text. */
export interface GlossaryHit extends GlossaryEntryView, Span {}

export type GlossaryEvent = never;
export type GlossaryResult = never;
