import type { Proposal } from '../../../native-engine/entities/mining/propose.ts';
import type { LanguagePair } from '../../../native-engine/text/languages.ts';
import type { Span } from '../../../native-engine/text/span.ts';
import type { GlossaryEntry } from '../../formats/glossary/entry.ts';

export type { EntryKind } from '../../formats/glossary/entry.ts';
export type { GlossaryFormat } from '../../formats/glossary/extensions.ts';
export type { GlossaryPreview } from '../../formats/glossary/read.ts';
export type { Mapping as ColumnMapping, Role as ColumnRole } from '../../formats/glossary/sheet.ts';
export type { GlossaryEntry, Proposal };

export interface GlossaryView extends LanguagePair {
  readonly id: number;
  readonly name: string;
  /** The file that it was loaded from. Null if it was made in Tulka. */
  readonly path: string | null;
  readonly entries: number;
}

export interface LoadedGlossary extends GlossaryView {
  /** How many of the file's entries were passed over, because the translator has changed or deleted them. */
  readonly overruled: number;
}

export interface GlossaryEntryView extends GlossaryEntry {
  readonly id: number;
  readonly glossaryId: number;
}

/** An entry to `put` is new if it has no id. */
export interface EntryChange {
  readonly put: readonly (Omit<GlossaryEntryView, 'id'> & { readonly id?: number })[];
  readonly remove: readonly number[];
}

/** An entry found in a source. The span is in the source's plain text. */
export interface GlossaryHit extends GlossaryEntryView, Span {}

export type GlossaryEvent =
  /** A glossary was made, renamed or deleted. With `reloadedId`, any entry of that one may have changed. */
  | { readonly type: 'glossaries'; readonly reloadedId?: number }
  /** The entries `before` have gone, and those `after` have come. One that was edited is in both. */
  | {
      readonly type: 'glossaryEntries';
      readonly before: readonly GlossaryEntryView[];
      readonly after: readonly GlossaryEntryView[];
    };

export type GlossaryResult =
  | { readonly kind: 'glossary-import'; readonly glossary: LoadedGlossary }
  | { readonly kind: 'glossary-export'; readonly path: string }
  | { readonly kind: 'proposals'; readonly proposals: readonly Proposal[] };
