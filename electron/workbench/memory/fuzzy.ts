import type { LanguagePair } from '../../../native-engine/text/languages.ts';
import type { Segment } from '../../formats/segment.ts';
import type { Database } from '../storage/database.ts';
import { findEntries, type Entry } from '../storage/entries.ts';
import { getMemory } from '../storage/memories.ts';
import { shelvesOf } from '../storage/memory-index.ts';
import { adaptNumbers } from './adapt-numbers.ts';
import { visitSharing } from './shelf.ts';
import { foldedWords, fuzzyPercent, likeness, maskNumbers } from './words.ts';

export const LEAST_PERCENT = 50;
/** So many entries are compared word by word, and the larger number while a better best match from `SURE_FROM` up may remain. */
const [COMPARED, MOST_COMPARED] = [100, 2000];
const SURE_FROM = 70;
const MOST_WORDS = 2000;

export interface FuzzyMatch {
  readonly entry: Entry;
  readonly percent: number;
  /** The entry's, with the text's numbers if they could be put in. */
  readonly target: Segment;
}

export interface FuzzySearch {
  readonly count: number;
  readonly least: number;
  /** Is asked once about each entry that is close enough, the latest of equals first. */
  accepts(entry: Entry): boolean;
}

/** By percentage, the ids of the entries that would have it if the words that they share were all in order. */
function candidates(db: Database, memoryId: number, words: readonly string[], least: number): number[][] {
  const times = new Map<string, number>();
  for (const word of words) times.set(word, (times.get(word) ?? 0) + 1);
  const byBound = Array.from({ length: 100 }, (): number[] => []);
  const add = (id: number, shared: number, longer: number): void => {
    const ids = byBound[fuzzyPercent(shared, longer)];
    if (ids.length < MOST_COMPARED) ids.push(id);
  };
  // Half a percent less still rounds up.
  for (const shelf of shelvesOf(db, memoryId, 'source'))
    visitSharing(shelf, times, (least - 0.51) / 100, add);
  return byBound;
}

/** Numbers count as the same word if the entry's target can be given those of the text. */
export function compare(
  entry: Pick<Entry, 'sourceText' | 'target'>,
  text: string,
  languages: LanguagePair,
  words = foldedWords(text),
): Omit<FuzzyMatch, 'entry'> {
  const theirs = foldedWords(entry.sourceText);
  const target = adaptNumbers(entry, text, languages);
  return target
    ? { percent: likeness(maskNumbers(words), maskNumbers(theirs)), target }
    : { percent: likeness(words, theirs), target: entry.target };
}

/** The entries most like a text, but for those that have just that text. The best first, and of equals the latest. */
export function fuzzyMatches(
  db: Database,
  memoryId: number,
  text: string,
  { count, least, accepts }: FuzzySearch,
): FuzzyMatch[] {
  const words = foldedWords(text);
  if (words.length > MOST_WORDS || least > 99) return [];
  const languages = getMemory(db, memoryId);
  const byBound = candidates(db, memoryId, maskNumbers(words), least);
  const found: FuzzyMatch[] = [];
  let compared = 0;
  for (let bound = 99; bound >= least; bound--) {
    for (const id of byBound[bound]) {
      const mayBeBest = bound >= SURE_FROM && bound > (found.at(0)?.percent ?? 0);
      if (compared++ >= (mayBeBest ? MOST_COMPARED : COMPARED) || bound <= found[count - 1]?.percent)
        return found.slice(0, count);
      const [entry] = findEntries(db, memoryId, [id]);
      if (!entry || entry.sourceText === text) continue;
      const match = compare(entry, text, languages, words);
      if (match.percent < least || !accepts(entry)) continue;
      found.push({ entry, ...match });
      found.sort((a, b) => b.percent - a.percent || b.entry.id - a.entry.id);
    }
  }
  return found.slice(0, count);
}
