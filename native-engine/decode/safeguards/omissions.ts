import { textOf } from '../../text/span.ts';
import type { WordAttention } from '../alignment.ts';

/**
 * A source word went untranslated if each of its tokens draws less than this share of what one target token gives
 * to words. That amount differs between models, as some spend most of their attention on the end mark.
 */
const NEGLECTED = 0.55;
/** Articles and auxiliaries are rightly neglected, so only this many letters in a row make an omission. */
const STRETCH = 16;
/** Less than this before or after a full stop is an abbreviation's doing. */
const SHORTEST_SENTENCE = 6;

/** Whether the translation has passed over a stretch of the source, or over a whole sentence within it. */
export function hasOmission(
  source: string,
  { sourceWords, tokenCounts, weights }: WordAttention,
  targetTokens: number,
): boolean {
  const drawn = sourceWords.map((_, column) => weights.reduce((sum, row) => sum + row[column], 0));
  const enough = (NEGLECTED * drawn.reduce((sum, amount) => sum + amount, 0)) / targetTokens;
  let letters = 0;
  const sentences = [{ letters: 0, surplus: 0 }];
  for (const [column, span] of sourceWords.entries()) {
    const word = textOf(source, span);
    if (/[.!?;]/.test(word) && source[span.end] === ' ') sentences.push({ letters: 0, surplus: 0 });
    if (!/[\p{L}\p{N}]/u.test(word)) continue;
    const length = /\p{scx=Han}/u.test(word) ? 3 : word.length;
    const surplus = drawn[column] - enough * tokenCounts[column];
    letters = surplus < 0 ? letters + length : 0;
    if (letters >= STRETCH) return true;
    sentences[sentences.length - 1].letters += length;
    sentences[sentences.length - 1].surplus += surplus;
  }
  return (
    sentences.length > 1 &&
    sentences.some((sentence) => sentence.letters >= SHORTEST_SENTENCE && sentence.surplus < 0)
  );
}
