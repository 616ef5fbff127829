import { overlaps } from '../../text/span.ts';
import { wordSpans } from '../../text/words.ts';
import type { Passage } from '../reader.ts';
import { isLatestFor, lowerWords, type Choice, type Precedent } from './precedents.ts';

/** A precedent's token, as it bears on the passage at hand. */
export interface Cue extends Choice {
  readonly precedent: Precedent;
  /** Its index among the precedent's choices. */
  readonly place: number;
  /** How alike the two sources are, from 0 to 1. */
  readonly likeness: number;
  /** How many words in a row, its own among them, the two sources share. 0 if the passage lacks its word. */
  readonly run: number;
  /** The passage's first token for each use of its word. */
  readonly uses: readonly number[];
  /** Whether it is the translator's latest choice for that word. */
  readonly latest: boolean;
}

/** Below this likeness, a precedent counts only for the words on which it is the latest. */
const RELEVANT = 0.25;

export function cuesFor(passage: Passage, precedents: readonly Precedent[]): Cue[] {
  const words = lowerWords(passage.text);
  const firstTokens = wordSpans(passage.text).map((word) =>
    passage.tokens.findIndex((token) => token && overlaps(token, word)),
  );
  return precedents.flatMap((precedent) => {
    const { likeness, runs } = compare(precedent.words, words);
    const latestWords = precedent.words.map((word) => isLatestFor(precedent, word));
    if (likeness < RELEVANT && !latestWords.some((latest, word) => latest && runs[word] > 0)) return [];
    return precedent.choices.flatMap((choice, place) => {
      const uses = firstTokens.filter(
        (token, word) => token >= 0 && words[word] === precedent.words[choice.word],
      );
      const run = runs[choice.word] ?? 0;
      const cue = {
        ...choice,
        precedent,
        place,
        likeness,
        run,
        uses,
        latest: run > 0 && latestWords[choice.word],
      };
      return choice.id < 0 || (run === 0 && likeness < RELEVANT) ? [] : [cue];
    });
  });
}

/** The share of words in the longest common subsequence, and for each of `theirs` the longest common run that it is in. */
function compare(theirs: readonly string[], ours: readonly string[]): { likeness: number; runs: number[] } {
  const runs = theirs.map(() => 0);
  let [common, ending] = [new Int32Array(ours.length + 1), new Int32Array(ours.length + 1)];
  theirs.forEach((word, row) => {
    const [nextCommon, nextEnding] = [new Int32Array(common.length), new Int32Array(common.length)];
    ours.forEach((other, column) => {
      nextEnding[column + 1] = word === other ? ending[column] + 1 : 0;
      nextCommon[column + 1] =
        word === other ? common[column] + 1 : Math.max(common[column + 1], nextCommon[column]);
    });
    const run = Math.max(...nextEnding);
    for (let index = row - run + 1; index <= row; index++) runs[index] = Math.max(runs[index], run);
    [common, ending] = [nextCommon, nextEnding];
  });
  return { likeness: (2 * common[ours.length]) / (theirs.length + ours.length), runs };
}
