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
const WORDS = 10;

const segmenter = new Intl.Segmenter('en', { granularity: 'word' });

/** Long words are the likeliest to be terms. */
function termsOf(source: string): string[] {
  const words = new Set(
    Array.from(segmenter.segment(source.slice(0, 2000)), ({ segment }) => segment.toLowerCase()),
  );
  const terms = [...words].filter((word) => /\p{L}{3}|\p{scx=Han}{2}/u.test(word));
  return terms.sort((a, b) => b.length - a.length).slice(0, WORDS);
}

/** Whether the memory that gave `examples` has at least half of the terms of `source`. */
export function isFamiliar(source: string, examples: readonly GuideExample[]): boolean {
  return 2 * examples.flatMap(({ latestFor = [] }) => latestFor).length >= termsOf(source).length;
}

/** The approved pairs that are to guide the translation of `source`: its best matches, and the last use of its words. */
export function chooseExamples(source: string, memory: ExampleSource): GuideExample[] {
  const chosen = new Map(
    memory.closest(source, CLOSEST).map((pair) => [pair.source, { ...pair, latestFor: [] as string[] }]),
  );
  for (const word of termsOf(source)) {
    for (const pair of memory.latestWith(word, 1)) {
      const example = chosen.get(pair.source) ?? { ...pair, latestFor: [] };
      example.latestFor.push(word);
      chosen.set(pair.source, example);
    }
  }
  return [...chosen.values()];
}
