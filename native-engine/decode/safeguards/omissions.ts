import { textOf } from '../../text/span.ts';
import type { WordAttention } from '../alignment.ts';

/** A source word whose tokens each draw less attention than this, from the whole target, went untranslated. */
const NEGLECTED = 0.4;
/** Articles and auxiliaries are rightly neglected, so only this many letters in a row make an omission. */
const STRETCH = 20;
/** Less than this before or after a full stop is an abbreviation's doing. */
const SHORTEST_SENTENCE = 6;

/** Whether the translation has passed over a stretch of the source, or over a whole sentence within it. */
export function hasOmission(source: string, { sourceWords, tokenCounts, weights }: WordAttention): boolean {
  let letters = 0;
  const sentences = [{ letters: 0, surplus: 0 }];
  for (const [column, span] of sourceWords.entries()) {
    const word = textOf(source, span);
    if (/[.!?;]/.test(word) && source[span.end] === ' ') sentences.push({ letters: 0, surplus: 0 });
    if (!/[\p{L}\p{N}]/u.test(word)) continue;
    const length = /\p{scx=Han}/u.test(word) ? 3 : word.length;
    const surplus = weights.reduce((sum, row) => sum + row[column], -NEGLECTED * tokenCounts[column]);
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
