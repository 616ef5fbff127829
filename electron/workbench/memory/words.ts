import DiffMatchPatch from 'diff-match-patch';
import { distance } from 'fastest-levenshtein';
import { fold } from '../../../native-engine/text/case.ts';
import { spansOf } from '../../../native-engine/text/span.ts';
import type { WordDiff } from './views.ts';

const KINDS = ['removed', 'same', 'added'] as const;

const UNSPACED = ['Han', 'Hiragana', 'Katakana', 'Thai', 'Lao', 'Khmer', 'Myanmar'];
const LETTERS = String.raw`[[\p{L}\p{N}\p{M}]--[${UNSPACED.map((script) => `\\p{scx=${script}}`).join('')}]]+`;
const WORD = new RegExp(String.raw`${LETTERS}(?:(?<=\d)[.,](?=\d)${LETTERS})*|\S\p{M}*`, 'gv');

/** Stands for every number. No word has a space. */
export const ANY_NUMBER = ' ';

/** Words, numbers and punctuation marks, without letter case. Scripts without spaces give one a character. */
export function foldedWords(text: string): string[] {
  return fold(text, 'und').match(WORD) ?? [];
}

export function isNumber(word: string): boolean {
  return word < ':' && /^\d[\d.,]*$/.test(word);
}

export function maskNumbers(words: readonly string[]): string[] {
  return words.map((word) => (isNumber(word) ? ANY_NUMBER : word));
}

/** Writes each different word as one character, for algorithms that compare characters. */
function encode(...texts: (readonly string[])[]): string[] {
  const codes = new Map<string, string>();
  const codeOf = (word: string): string =>
    codes.get(word) ?? (codes.set(word, String.fromCharCode(codes.size)).get(word) as string);
  return texts.map((words) => words.map(codeOf).join(''));
}

/** Only the same text has 100. */
export function fuzzyPercent(sameWords: number, words: number): number {
  return Math.min(99, Math.round((100 * sameWords) / words));
}

/** The percentage of the longer text's words that need no edit. */
export function likeness(a: readonly string[], b: readonly string[]): number {
  const [first, second] = encode(a, b);
  const longer = Math.max(a.length, b.length, 1);
  return fuzzyPercent(longer - distance(first, second), longer);
}

/** Words, and the white space between them. */
function cut(text: string): string[] {
  const edges = [0, ...spansOf(text, WORD).flatMap(({ start, end }) => [start, end]), text.length];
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
  return a === b ? 100 : likeness(foldedWords(a), foldedWords(b));
}
