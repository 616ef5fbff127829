import type { Span } from '../text/span.ts';

export type EntryKind = 'person' | 'place' | 'organisation' | 'product' | 'term' | 'do-not-translate';

/** A name or term, and what it may be translated as. */
export interface Entry {
  readonly source: string;
  readonly equivalents: readonly string[];
  /** Forms that stemming does not lead back to the source, such as "mice" for "mouse". */
  readonly sourceForms?: readonly string[];
  /** Forms of the equivalents. They count as right, and the nearest may be put in. */
  readonly targetForms?: readonly string[];
  /** With none, its spelling tells whether it is a name. A `do-not-translate` entry needs no equivalent. */
  readonly kind?: EntryKind;
  /** What it must not be translated as. An entry may have these and no equivalent. */
  readonly forbidden?: readonly string[];
  /** Whether the source must have this very letter case. With neither, a name needs its capitals. */
  readonly caseSensitive?: boolean;
}

/** Why a hit whose equivalent is missing from the translation was left alone. */
export type Reason =
  /** No target words are aligned to it. */
  | 'unaligned'
  /** Its target words are not adjacent. */
  | 'scattered'
  /** Even the nearest equivalent is too far from its target words. */
  | 'dissimilar'
  /** Its target words look like an inflected, derived or compound form. */
  | 'other-form'
  /** It may belong to another name, as in "Air France", or "Turkey" for the entry "turkey". */
  | 'other-name'
  /** The equivalent would need an inflection or an article that cannot be made safely. */
  | 'grammar'
  /** The translation has a forbidden word for it, which cannot be replaced safely. */
  | 'forbidden';

export type Outcome = 'right' | 'edited' | Reason;

/** An entry found in a source. The span is in the source. */
export interface Hit extends Span {
  readonly entry: Entry;
  readonly outcome: Outcome;
}

/** What was wrong with the words that an edit replaced. */
export type EditReason =
  /** They were the source's own words. */
  | 'untranslated'
  /** They were spelt much like the equivalent. */
  | 'misspelt'
  /** They were another translation of the entry. */
  | 'other-wording'
  /** They were one of the entry's forbidden translations. */
  | 'forbidden'
  /** They translated a do-not-translate entry. */
  | 'do-not-translate';

/** A change to a translation. The span is in the new text; putting `replaced` there undoes it. */
export interface Edit extends Span {
  readonly entry: Entry;
  readonly replaced: string;
  readonly reason: EditReason;
}
