import { withoutAccents } from '../../../../native-engine/text/case.ts';
import { foldedWords } from '../words.ts';

const STEM_LETTERS = 5;
/** How likely a word is to be in its sentence's translation, if nothing is known but that both documents have it. */
const KEPT = 0.55;
const FEWEST_MEETINGS = 2;
/** In nats: how much likelier than by chance two words' meetings must be. */
const LEAST_EVIDENCE = 7;

/** A document's sentences, each as the numbers of its different stems. */
export type Stemmed = readonly (readonly number[])[];

/** A stem of the source and one of the target, and how often a sentence with one of them has the other opposite. */
export interface Link {
  readonly stems: readonly [source: number, target: number];
  readonly reliability: number;
}

/** Both documents in one numbering. Chinese and Japanese give their pairs of characters too. */
export function stemmed(documents: readonly (readonly string[])[]): Stemmed[] {
  const numbers = new Map<string, number>();
  const isIdeograph = (word = ''): boolean => word >= '\u3040' && /^\p{L}$/u.test(word);
  const stemsOf = (text: string): string[] =>
    foldedWords(withoutAccents(text.normalize('NFKC'))).flatMap((word, at, words) => {
      if (isIdeograph(word) && isIdeograph(words[at + 1])) return [word, word + words[at + 1]];
      return /\d/.test(word) ? word.replace(/[.,]/g, '') : word.slice(0, STEM_LETTERS);
    });
  const numberOf = (stem: string): number => numbers.get(stem) ?? numbers.set(stem, numbers.size).size - 1;
  return documents.map((texts) => texts.map((text) => [...new Set(stemsOf(text))].map(numberOf)));
}

/** For each stem, the sentences that have it. */
export function occurrences(sentences: Stemmed): Map<number, number[]> {
  const found = new Map<number, number[]>();
  sentences.forEach((stems, at) => {
    for (const stem of stems) (found.get(stem) ?? (found.set(stem, []).get(stem) as number[])).push(at);
  });
  return found;
}

/** Names, numbers, marks and cognates: the stems that both documents have about equally often. */
export function sharedStems(source: Stemmed, target: Stemmed): Link[] {
  const theirs = occurrences(target);
  return [...occurrences(source)].flatMap(([stem, { length }]) => {
    const other = theirs.get(stem)?.length ?? 0;
    const reliability = (KEPT * 2 * Math.min(length, other)) / (length + other);
    return other > 0 ? { stems: [stem, stem] as const, reliability } : [];
  });
}

/** Links the stems that keep meeting in these pairs of sentences, each to one at most, and then the `known` ones. */
export function learnLinks(source: Stemmed, target: Stemmed, known: readonly Link[]): Link[] {
  const theirs = occurrences(target);
  const found: (Link & { evidence: number })[] = [];
  for (const [stem, places] of occurrences(source)) {
    if (places.length < FEWEST_MEETINGS) continue;
    const meetings = new Map<number, number>();
    for (const at of places)
      for (const other of target[at]) meetings.set(other, (meetings.get(other) ?? 0) + 1);
    for (const [other, times] of meetings) {
      const count = theirs.get(other)?.length ?? 0;
      // One meeting is what made them candidates, and proves nothing.
      const reliability = (2 * times - 1) / (places.length + count + 1);
      const evidence = times * Math.log((times * source.length) / (places.length * count));
      if (times >= FEWEST_MEETINGS && reliability >= 0.25 && (evidence >= LEAST_EVIDENCE || stem === other))
        found.push({ stems: [stem, other], reliability, evidence });
    }
  }
  found.sort((a, b) => b.reliability - a.reliability || b.evidence - a.evidence);
  const taken = [new Set<number>(), new Set<number>()];
  return [...found, ...known].filter(
    ({ stems }) =>
      stems.every((stem, side) => !taken[side].has(stem)) &&
      stems.every((stem, side) => taken[side].add(stem)),
  );
}
