import type { SentencePair } from '../../../native-engine/decode/aligner.ts';
import { seeded } from './seeded.ts';

export const FEWEST_PAIRS = 20;
export const MOST_PAIRS = 100_000;

const SHARE = 0.05;
const FEWEST_HELD_OUT = 4;
const MOST_HELD_OUT = 200;

export function refuseTooFew(name: string, pairs: number): void {
  if (pairs < FEWEST_PAIRS)
    throw new Error(
      `Retraining needs ${FEWEST_PAIRS} different pairs, and ${name} has ${pairs} to learn from.`,
    );
}

export function heldOutCount(pairs: number): number {
  return Math.min(MOST_HELD_OUT, Math.max(FEWEST_HELD_OUT, Math.round(pairs * SHARE)));
}

/** Sets aside some of `pool` for testing. The draw depends on the sources alone, not on their order. */
export function holdOut<Pair extends SentencePair>(
  pairs: readonly Pair[],
  pool = pairs,
): { training: SentencePair[]; heldOut: Pair[] } {
  const heldOut = pool
    .map((pair) => ({ pair, rank: seeded(pair.source) }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, heldOutCount(pairs.length))
    .map(({ pair }) => pair);
  // Another translation of a held-out source would give its answer away.
  const aside = new Set(heldOut.map(({ source }) => source));
  return {
    training: pairs
      .filter((pair) => !aside.has(pair.source))
      .map(({ source, target }) => ({ source, target })),
    heldOut,
  };
}
