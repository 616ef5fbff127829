import { overlaps, textOf, type Span } from '../text/span.ts';
import { wordSpans } from '../text/words.ts';
import type { Link } from './translation.ts';

/** A text, and for each position of the model's sequence what it stands for. Marks and leads stand for nothing. */
export interface Tokenized {
  readonly text: string;
  readonly tokens: readonly (Span | undefined)[];
}

/** How much each target word attends to each source word. */
export interface WordAttention {
  readonly sourceWords: readonly Span[];
  readonly targetWords: readonly Span[];
  /** How many tokens each source word has. */
  readonly tokenCounts: readonly number[];
  /** `[targetWords][sourceWords]`. Each target token gives out at most 1. */
  readonly weights: readonly Float32Array[];
}

/** `attention` has a row over the source tokens for each target token. */
export function wordAttention(
  source: Tokenized,
  target: Tokenized,
  attention: readonly Float32Array[],
): WordAttention {
  const [sourceWords, targetWords] = [wordSpans(source.text), wordSpans(target.text)];
  const [wordsOfSource, wordsOfTarget] = [
    wordsOf(source.tokens, sourceWords),
    wordsOf(target.tokens, targetWords),
  ];
  const weights = targetWords.map(() => new Float32Array(sourceWords.length));
  wordsOfTarget.forEach((rows, targetToken) => {
    for (const row of rows) {
      wordsOfSource.forEach((columns, sourceToken) => {
        for (const column of columns) weights[row][column] += attention[targetToken][sourceToken];
      });
    }
  });
  const tokenCounts = sourceWords.map(() => 0);
  for (const column of wordsOfSource.flat()) tokenCounts[column]++;
  return { sourceWords, targetWords, tokenCounts, weights };
}

/** The indices of the words that each token overlaps. Both lists are in order. */
function wordsOf(tokens: Tokenized['tokens'], words: readonly Span[]): number[][] {
  let first = 0;
  return tokens.map((token) => {
    const indices: number[] = [];
    if (!token) return indices;
    while (first < words.length && words[first].end <= token.start) first++;
    for (let word = first; word < words.length && overlaps(words[word], token); word++) indices.push(word);
    return indices;
  });
}

/** How much likelier a link is between words that are spelt the same, and less likely between a word and a mark. */
const AFFINITY = 4;

/** Links each target word to the source word that it attends to most. */
export function linksOf(
  source: string,
  target: string,
  { sourceWords, targetWords, weights }: WordAttention,
): Link[] {
  if (sourceWords.length === 0) return [];
  const isMark = (word: string): boolean => !/[\p{L}\p{N}]/u.test(word);
  const words = sourceWords.map((span) => textOf(source, span));
  const marks = words.map(isMark);
  return targetWords.flatMap((span, row) => {
    const word = textOf(target, span);
    const mark = isMark(word);
    const scores = weights[row].map(
      (weight, column) =>
        weight * (words[column] === word ? AFFINITY : marks[column] === mark ? 1 : 1 / AFFINITY),
    );
    const best = scores.reduce((most, score) => Math.max(most, score));
    return best > 0 ? [{ source: sourceWords[scores.indexOf(best)], target: span }] : [];
  });
}
