import { spansOf, type Span } from './span.ts';

const UNSPACED = String.raw`\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Thai}\p{scx=Lao}\p{scx=Khmer}\p{scx=Myanmar}`;
const WORD = new RegExp(String.raw`[[\p{L}\p{N}\p{M}]--[${UNSPACED}]]+|\S\p{M}*`, 'gv');

/**
 * The units that word alignment links: a run of letters and digits, or any other single character.
 * Scripts written without spaces give one unit a character.
 */
export function wordSpans(text: string): Span[] {
  return spansOf(text, WORD);
}
