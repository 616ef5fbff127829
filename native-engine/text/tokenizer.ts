import type { Span } from './span.ts';

/** A subword, and the characters it stands for. The space before a word is not part of its span. */
export interface Token extends Span {
  readonly id: number;
}

/** Turns text into a model's ids and back. No method adds or expects the end mark or a language prefix. */
export interface Tokenizer {
  /** Characters that the vocabulary lacks give `unknownId`. Text such as `</s>` is ordinary text. */
  encodeSource(text: string): Token[];
  encodeTarget(text: string): Token[];
  /** The text of target ids, and one token for each id. `spellings` stand for the pieces at their indices. */
  decode(ids: readonly number[], spellings?: ReadonlyMap<number, string>): { text: string; tokens: Token[] };
  /** An id's subword, with `▁` for a leading space. Empty for control ids and ids beyond the vocabulary. */
  piece(id: number): string;
  readonly unknownId: number;
}
