import type { Span } from '../text/span.ts';

/** A target word and the source word that it translates. Both are units of `wordSpans`. */
export interface Link {
  readonly source: Span;
  readonly target: Span;
}

/** Something that the safeguards noticed and could not put right. */
export type Doubt = 'omission' | 'repetition' | 'number' | 'addition';

export interface Translation {
  readonly text: string;
  /** In target order, at most one for each target word. */
  readonly links: readonly Link[];
  readonly doubts: readonly Doubt[];
  /** Words of the text that the model was unsure of. */
  readonly unsure?: readonly string[];
  /** What the model wrote before a glossary steered it, if one did. */
  readonly unsteered?: Pick<Translation, 'text' | 'links'>;
}
