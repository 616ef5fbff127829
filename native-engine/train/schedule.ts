import type { Example } from './loss.ts';
import { seededRandom, shuffled } from './random.ts';

/** A pass has about this many steps, unless that makes batches smaller or larger than the limits below. */
const STEPS_A_PASS = 100;
/** In source and target tokens, padding included. */
const SMALLEST_BATCH = 100;
const LARGEST_BATCH = 800;
/** Passes over the examples: this many, or fewer where that would come to more than `MOST_EXAMPLES`. */
const PASSES = 2;
const MOST_EXAMPLES = 100_000;
const WARM_UP = 0.05;

/** The batches of a whole run, each of sentences of similar length. The same examples give the same batches. */
export function batchesOf(examples: readonly Example[], weights: 'adapter' | 'all' = 'adapter'): Example[][] {
  const random = seededRandom(1);
  const lengthOf = ({ source, target }: Example): number => source.length + target.length;
  const tokens = examples.reduce((sum, example) => sum + lengthOf(example), 0);
  // Updating all weights costs as much as a full batch, so small ones would save nothing.
  const size =
    weights === 'all'
      ? LARGEST_BATCH
      : Math.min(LARGEST_BATCH, Math.max(SMALLEST_BATCH, tokens / STEPS_A_PASS));
  const passes = Math.max(1, Math.min(PASSES, Math.round(MOST_EXAMPLES / examples.length)));

  return Array.from({ length: passes }).flatMap(() => {
    const band = ({ source }: Example): number => Math.floor(source.length / 4);
    const sorted = shuffled(examples, random).sort(
      (a, b) => band(a) - band(b) || a.target.length - b.target.length,
    );
    const batches: Example[][] = [[]];
    let [source, target] = [0, 0];
    for (const example of sorted) {
      [source, target] = [Math.max(source, example.source.length), Math.max(target, example.target.length)];
      const { length } = batches[batches.length - 1];
      if (length > 0 && (length + 1) * (source + target) > size) {
        batches.push([]);
        [source, target] = [example.source.length, example.target.length];
      }
      batches[batches.length - 1].push(example);
    }
    return shuffled(batches, random);
  });
}

/** The share of the peak rate at a step, counted from 0: it rises briefly, then falls in a line to nothing. */
export function rateShare(step: number, steps: number): number {
  return Math.min((step + 1) / (WARM_UP * steps), (steps - step) / ((1 - WARM_UP) * steps), 1);
}
