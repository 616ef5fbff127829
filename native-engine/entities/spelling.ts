import { distance } from 'fastest-levenshtein';
import type { Word } from './phrase.ts';

/** The letters and digits of some words, without case or accents: what Levenshtein distance is taken on. */
export function spellingOf(words: readonly Word[]): string {
  return words.map((word) => (word.kind === 'punctuation' ? '' : word.plain)).join('');
}

/** From 0, for nothing in common, to 1 for the same. */
export function similarity(a: string, b: string): number {
  return 1 - distance(a, b) / Math.max(a.length, b.length, 1);
}
