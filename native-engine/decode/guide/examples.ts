import { setImmediate as breathe } from 'node:timers/promises';
import { termsOf } from '../../text/terms.ts';
import type { SentencePair } from '../aligner.ts';

/** A translation memory, as plain texts. Where a source was approved twice, only its last translation counts. */
export interface ExampleSource {
  /** The pairs whose sources are most like `source`, the best first. Half alike is enough. */
  closest(source: string, count: number): SentencePair[];
  /** The latest pairs whose source has `word`, whatever its letter case, the last approved first. */
  latestWith(word: string, count: number): SentencePair[];
}

export interface GuideExample extends SentencePair {
  /** The words, in small letters, for which this is the translator's latest choice. */
  readonly latestFor?: readonly string[];
}

const CLOSEST = 3;

/**
 * The approved pairs that are to guide the translation of `source`: its best matches, and the last use of its words.
 * Look-ups in a large memory take milliseconds each, so other work goes between.
 */
export async function chooseExamples(source: string, memory: ExampleSource): Promise<GuideExample[]> {
  await breathe();
  const chosen = new Map(
    memory.closest(source, CLOSEST).map((pair) => [pair.source, { ...pair, latestFor: [] as string[] }]),
  );
  for (const word of termsOf(source)) {
    await breathe();
    for (const pair of memory.latestWith(word, 1)) {
      const example = chosen.get(pair.source) ?? { ...pair, latestFor: [] };
      example.latestFor.push(word);
      chosen.set(pair.source, example);
    }
  }
  return [...chosen.values()];
}
