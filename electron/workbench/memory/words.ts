import DiffMatchPatch from 'diff-match-patch';
import { distance } from 'fastest-levenshtein';
import { fold } from '../../../native-engine/text/case.ts';
import { textOf } from '../../../native-engine/text/span.ts';
import { wordSpans } from '../../../native-engine/text/words.ts';
import type { WordDiff } from './views.ts';

const KINDS = ['removed', 'same', 'added'] as const;

/** Words and punctuation marks, without letter case. Scripts without spaces give one a character. */
export function foldedWords(text: string): string[] {
  const folded = fold(text, 'und');
  return wordSpans(folded).map((span) => textOf(folded, span));
}

/** Writes each different word as one character, for algorithms that compare characters. */
function encode(...texts: (readonly string[])[]): string[] {
  const codes = new Map<string, string>();
  const codeOf = (word: string): string =>
    codes.get(word) ?? (codes.set(word, String.fromCharCode(codes.size)).get(word) as string);
  return texts.map((words) => words.map(codeOf).join(''));
}

/** From 0 to 1: the share of the longer text's words that need no edit. */
export function likeness(a: readonly string[], b: readonly string[]): number {
  const [first, second] = encode(a, b);
  return 1 - distance(first, second) / Math.max(a.length, b.length, 1);
}

/** Words, and the white space between them. */
function cut(text: string): string[] {
  const edges = [0, ...wordSpans(text).flatMap(({ start, end }) => [start, end]), text.length];
  return edges
    .slice(1)
    .map((end, index) => text.slice(edges[index], end))
    .filter(Boolean);
}

export function wordDiff(earlier: string, later: string): WordDiff {
  const [before, after] = [cut(earlier), cut(later)];
  const [first, second] = encode(before, after);
  const differ = new DiffMatchPatch();
  const diffs = differ.diff_main(first, second, false);
  // Otherwise the spaces that two phrases happen to share would cut them into alternating words.
  differ.diff_cleanupSemantic(diffs);
  return diffs.map(([change, { length }]) => {
    const removed = change > 0 ? [] : before.splice(0, length);
    const added = change < 0 ? [] : after.splice(0, length);
    return { kind: KINDS[change + 1], text: (change < 0 ? removed : added).join('') };
  });
}

/** A fuzzy match's percentage for two plain texts. */
export function similarity(a: string, b: string): number {
  return a === b ? 100 : Math.min(99, Math.floor(100 * likeness(foldedWords(a), foldedWords(b))));
}
