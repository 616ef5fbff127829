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

/** How far a source word's weights are divided by their sum: some words draw attention from everywhere. */
const LEVELLING = 0.7;
/** A word with less than this share of the strongest claim on its source word, as an added article has, gets no link. */
const WEAK_CLAIM = 0.4;

/** Links each target word to the source word that it attends to most, if it has a fair claim to that word. */
export function linksOf(
  source: string,
  target: string,
  { sourceWords, targetWords, weights }: WordAttention,
): Link[] {
  const isMark = (word: string): boolean => !/[\p{L}\p{N}]/u.test(word);
  const words = sourceWords.map((span) => textOf(source, span).toLowerCase());
  const marks = words.map(isMark);
  const claims = targetWords.map((span, row) => {
    const word = textOf(target, span).toLowerCase();
    const mark = isMark(word);
    return weights[row].map(
      (weight, column) =>
        weight * (words[column] === word ? AFFINITY : marks[column] === mark ? 1 : 1 / AFFINITY),
    );
  });
  const levels = words.map((_, column) => claims.reduce((sum, row) => sum + row[column], 1e-9) ** LEVELLING);
  const strongest = words.map((_, column) => claims.reduce((most, row) => Math.max(most, row[column]), 0));
  return targetWords.flatMap((span, row) => {
    const scores = claims[row].map((claim, column) => claim / levels[column]);
    const best = scores.indexOf(scores.reduce((most, score) => Math.max(most, score), 0));
    return claims[row][best] > WEAK_CLAIM * strongest[best]
      ? [{ source: sourceWords[best], target: span }]
      : [];
  });
}
