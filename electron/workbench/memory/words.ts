import DiffMatchPatch from 'diff-match-patch';
import { distance } from 'fastest-levenshtein';
import { fold } from '../../../native-engine/text/case.ts';
import { wordSpans } from '../../../native-engine/text/words.ts';
import type { WordDiff } from './views.ts';

const KINDS = ['removed', 'same', 'added'] as const;

const [SPACE, LETTER, MARK, SINGLE] = [1, 2, 3, 4];
/** By code point, filled in as each is met. */
const CLASSES = new Uint8Array(0x110000);

function classify(code: number): number {
  const character = String.fromCodePoint(code);
  if (/\s/.test(character)) return SPACE;
  if (/\p{M}/u.test(character)) return MARK;
  return wordSpans(character + character).length === 1 ? LETTER : SINGLE;
}

const isDigit = (code: number): boolean => code >= 48 && code <= 57;

/**
 * Visits words, numbers and punctuation marks. Scripts without spaces give one a character. An import does this for
 * tens of millions of words, so it makes no strings.
 */
export function scanWords(text: string, visit: (start: number, end: number) => void): void {
  let [start, open] = [0, SPACE];
  for (let at = 0; at < text.length; at++) {
    const code = text.codePointAt(at) as number;
    const now = (CLASSES[code] ||= classify(code));
    const goesOn =
      (now === LETTER && open === LETTER) ||
      (now === MARK && open !== SPACE) ||
      ((code === 44 || code === 46) && isDigit(text.charCodeAt(at - 1)) && isDigit(text.charCodeAt(at + 1)));
    if (!goesOn) {
      if (open !== SPACE) visit(start, at);
      start = at;
      open = now;
    }
    if (code > 0xffff) at++;
  }
  if (open !== SPACE) visit(start, text.length);
}

/** Stands for every number. No word has a space. */
export const ANY_NUMBER = ' ';

/** Without letter case. */
export function foldedWords(text: string): string[] {
  const [folded, words] = [fold(text, 'und'), [] as string[]];
  scanWords(folded, (start, end) => words.push(folded.slice(start, end)));
  return words;
}

export function isNumber(word: string): boolean {
  return isDigit(word.charCodeAt(0)) && /^[\d.,]+$/.test(word);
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
  const edges = [0];
  scanWords(text, (start, end) => edges.push(start, end));
  edges.push(text.length);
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
