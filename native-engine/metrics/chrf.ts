import { clippedMatches, countNgrams, ngramTotal, referencesBySegment } from './ngrams.ts';
import { characters } from './tokenize.ts';

const ORDERS = [1, 2, 3, 4, 5, 6];
const BETA = 2;

/** The character n-grams of one order. */
interface Tally {
  hypothesis: number;
  reference: number;
  matches: number;
}

/**
 * Corpus chrF from 0 to 100, as sacreBLEU computes it. `references` holds one list for each reference set;
 * each segment counts against the reference that suits it best.
 */
export function chrf(hypotheses: readonly string[], references: readonly (readonly string[])[]): number {
  const corpus = ORDERS.map((): Tally => ({ hypothesis: 0, reference: 0, matches: 0 }));
  referencesBySegment(hypotheses, references).forEach((texts, index) => {
    compare(hypotheses[index], texts)
      .reduce((best, tallies) => (fScore(tallies) > fScore(best) ? tallies : best))
      .forEach((tally, order) => {
        corpus[order].hypothesis += tally.hypothesis;
        corpus[order].reference += tally.reference;
        corpus[order].matches += tally.matches;
      });
  });
  return fScore(corpus);
}

/** For each reference, one tally for each order. */
function compare(text: string, references: readonly string[]): Tally[][] {
  const hypothesis = characters(text);
  const counts = ORDERS.map((n) => countNgrams(hypothesis, n));
  return references.map(characters).map((reference) =>
    ORDERS.map((n, order) => ({
      hypothesis: reference.length < n ? 0 : ngramTotal(hypothesis, n),
      reference: ngramTotal(reference, n),
      matches: clippedMatches(counts[order], [countNgrams(reference, n)]),
    })),
  );
}

function fScore(tallies: readonly Tally[]): number {
  const present = tallies.filter((tally) => tally.hypothesis > 0 && tally.reference > 0);
  if (present.every((tally) => tally.matches === 0)) return 0;
  const mean = (side: 'hypothesis' | 'reference'): number =>
    present.reduce((sum, tally) => sum + tally.matches / tally[side], 0) / present.length;
  const precision = mean('hypothesis');
  const recall = mean('reference');
  return 100 * (((1 + BETA ** 2) * precision * recall) / (BETA ** 2 * precision + recall));
}
