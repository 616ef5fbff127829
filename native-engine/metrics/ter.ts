import { EditTable } from './edit-table.ts';
import { referencesBySegment } from './ngrams.ts';
import { terWords } from './tokenize.ts';

/** The limits of Tercom and sacreBLEU on the search for shifts. */
const MAX_SHIFTED_WORDS = 10;
const MAX_SHIFT_DISTANCE = 50;
const MAX_TRIES = 1000;

export interface EditCount {
  /** Words inserted, deleted or replaced, and phrases moved. */
  readonly edits: number;
  /** The reference's length; the mean, if there are several. */
  readonly words: number;
}

/**
 * Corpus TER, as sacreBLEU computes it: edits for 100 reference words, whatever the letter case.
 * `references` holds one list for each reference set. `language` is the target's.
 */
export function ter(
  hypotheses: readonly string[],
  references: readonly (readonly string[])[],
  language?: string,
): number {
  let edits = 0;
  let words = 0;
  referencesBySegment(hypotheses, references).forEach((texts, index) => {
    const count = countEdits(hypotheses[index], texts, language);
    edits += count.edits;
    words += count.words;
  });
  return 100 * (words > 0 ? edits / words : Math.sign(edits));
}

/** One segment's share of TER, against the nearest of its references. */
export function countEdits(hypothesis: string, references: readonly string[], language?: string): EditCount {
  const ids = new Map<string, number>();
  const numbered = (text: string): number[] =>
    terWords(text, language).map((word) => ids.get(word) ?? ids.set(word, ids.size).size - 1);
  const words = numbered(hypothesis);
  // sacreBLEU tokenises a reference twice, which splits a few more marks off.
  const wanted = references.map((text) => numbered(terWords(text, language).join(' ')));
  return {
    edits: Math.min(...wanted.map((reference) => editsBetween(words, reference))),
    words: wanted.reduce((sum, { length }) => sum + length, 0) / wanted.length,
  };
}

/** Moves `length` words from `start` to before the word at `place`. */
interface Shift {
  readonly start: number;
  readonly length: number;
  readonly place: number;
}

/** Makes the best shift for as long as one helps. */
function editsBetween(hypothesis: readonly number[], reference: readonly number[]): number {
  const table = new EditTable(hypothesis.length, reference);
  let tries = 0;
  for (let words = hypothesis, shifts = 0; ; shifts++) {
    const distance = table.distance(words);
    const candidates = [...shiftsOf(words, reference, table).take(MAX_TRIES - tries)];
    tries += candidates.length;
    if (tries === MAX_TRIES) return shifts + distance;
    const best = candidates
      .map((shift) => ({ ...shift, distance: table.distance(shifted(words, shift)) }))
      .sort(
        (a, b) => a.distance - b.distance || b.length - a.length || a.start - b.start || a.place - b.place,
      )
      .at(0);
    if (!best || best.distance >= distance) return shifts + distance;
    words = shifted(words, best);
  }
}

/** Moves of a phrase that is wrong where it is, to near where the reference has it and lacks a match. */
function* shiftsOf(
  words: readonly number[],
  reference: readonly number[],
  table: EditTable,
): Generator<Shift> {
  const { wrongInHypothesis, wrongInReference, places } = table.align(words);
  for (let start = 0; start < words.length; start++) {
    const last = Math.min(start + MAX_SHIFT_DISTANCE, reference.length - 1);
    for (let goal = Math.max(0, start - MAX_SHIFT_DISTANCE); goal <= last; goal++) {
      const longest = Math.min(MAX_SHIFTED_WORDS, words.length - start, reference.length - goal);
      let misplaced = false;
      let missing = false;
      for (let at = 0; at < longest && words[start + at] === reference[goal + at]; at++) {
        const length = at + 1;
        misplaced ||= wrongInHypothesis[start + at];
        missing ||= wrongInReference[goal + at];
        const intoItself = places[goal + 1] > start && places[goal + 1] <= start + length;
        if (!misplaced || !missing || intoItself) continue;
        for (const place of new Set(places.slice(goal, goal + length + 1))) yield { start, length, place };
      }
    }
  }
}

function shifted(words: readonly number[], { start, length, place }: Shift): number[] {
  return words
    .toSpliced(start, length)
    .toSpliced(place > start + length ? place - length : place, 0, ...words.slice(start, start + length));
}
