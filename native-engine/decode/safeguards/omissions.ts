import { textOf } from '../../text/span.ts';
import type { WordAttention } from '../alignment.ts';

/** A source word that draws less attention than this, from all target tokens together, went untranslated. */
const NEGLECTED = Number(process.env.NEG ?? 0.3);
/** Articles and auxiliaries are rightly neglected, so only this many letters in a row make an omission. */
const STRETCH = Number(process.env.STR ?? 25);

/** How many letters of the source lie in stretches that the translation has passed over. */
export function omitted(source: string, { sourceWords, weights }: WordAttention): number {
  let total = 0;
  let run = 0;
  const close = (): void => {
    if (run >= STRETCH) total += run;
    run = 0;
  };
  sourceWords.forEach((span, column) => {
    const word = textOf(source, span);
    if (!/[\p{L}\p{N}]/u.test(word)) return;
    if (weights.reduce((sum, row) => sum + row[column], 0) >= NEGLECTED) close();
    else run += /\p{scx=Han}/u.test(word) ? 3 : word.length;
  });
  close();
  return total;
}
