import { clippedMatches, countNgrams, ngramTotal, referencesBySegment } from './ngrams.ts';
import { tokenize } from './tokenize.ts';

const ORDERS = [1, 2, 3, 4];

/**
 * Corpus BLEU from 0 to 100, as sacreBLEU computes it: cased, with exponential smoothing.
 * `references` holds one list for each reference set. `language` is the target's.
 */
export function bleu(
  hypotheses: readonly string[],
  references: readonly (readonly string[])[],
  language?: string,
): number {
  const orders = ORDERS.map((n) => ({ n, matches: 0, total: 0 }));
  let referenceLength = 0;
  referencesBySegment(hypotheses, references).forEach((texts, index) => {
    const hypothesis = tokenize(hypotheses[index], language);
    const alternatives = texts.map((text) => tokenize(text, language));
    referenceLength += closestLength(alternatives, hypothesis.length);
    for (const order of orders) {
      const counts = alternatives.map((tokens) => countNgrams(tokens, order.n));
      order.matches += clippedMatches(countNgrams(hypothesis, order.n), counts);
      order.total += ngramTotal(hypothesis, order.n);
    }
  });
  if (orders[0].matches === 0 || orders.some(({ total }) => total === 0)) return 0;

  let smoothed = 1;
  let logPrecision = 0;
  for (const { matches, total } of orders) {
    if (matches === 0) smoothed /= 2;
    logPrecision += Math.log((matches || smoothed) / total) / orders.length;
  }
  const logBrevity = Math.min(0, 1 - referenceLength / orders[0].total);
  return 100 * Math.exp(logBrevity + logPrecision);
}

/** The shorter wins a tie. */
function closestLength(references: readonly string[][], length: number): number {
  return references
    .map((tokens) => tokens.length)
    .sort((a, b) => Math.abs(a - length) - Math.abs(b - length) || a - b)[0];
}
