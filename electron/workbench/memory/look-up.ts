import type { SentencePair } from '../../../native-engine/decode/aligner.ts';
import type { ExampleSource } from '../../../native-engine/decode/guide/examples.ts';
import type { Segment } from '../../formats/segment.ts';
import type { Database } from '../storage/database.ts';
import { entryView, exactEntry, findEntries, type Entry } from '../storage/entries.ts';
import { entriesLike, entriesWith } from '../storage/memory-index.ts';
import { engineText, type Suggestion } from '../suggestions/suggestion.ts';
import { adaptTags, taggedAlike } from './adapt-tags.ts';
import type { MemoryMatch } from './views.ts';
import { foldedWords, likeness, wordDiff } from './words.ts';

const LEAST_LIKENESS = 0.5;
/** How many of the index's best guesses are compared word by word. */
const CANDIDATES = 60;
/** Entries that the index finds may be passed over, so it is asked for this many more. */
const SPARE = 20;
const MATCHES_SHOWN = 5;

export function pairOf({ sourceText, targetText }: Pick<Entry, 'sourceText' | 'targetText'>): SentencePair {
  return { source: sourceText, target: targetText };
}

/** The best first, and of equals the latest. */
function closestEntries(db: Database, memoryId: number, text: string): { entry: Entry; score: number }[] {
  const words = foldedWords(text);
  const exact = exactEntry(db, memoryId, text);
  const others = entriesLike(db, memoryId, text, CANDIDATES).filter((id) => id !== exact?.id);
  const fuzzy = findEntries(db, memoryId, others)
    .map((entry) => ({ entry, score: likeness(words, foldedWords(entry.sourceText)) }))
    .filter(({ score }) => score >= LEAST_LIKENESS)
    .sort((a, b) => b.score - a.score || b.entry.id - a.entry.id);
  return exact ? [{ entry: exact, score: 1 }, ...fuzzy] : fuzzy;
}

export function matchesFor(db: Database, memoryId: number, source: Segment): MemoryMatch[] {
  const text = engineText(source);
  return closestEntries(db, memoryId, text)
    .slice(0, MATCHES_SHOWN)
    .map(({ entry, score }) => ({
      entry: entryView(entry),
      percent: taggedAlike(entry.source, source) ? 100 : Math.min(99, Math.round(score * 100)),
      diff: wordDiff(entry.sourceText, text),
      target: adaptTags(entry, source),
    }));
}

/** The exact match, as a suggestion. */
export function recall(db: Database, memoryId: number, source: Segment): Suggestion | undefined {
  const entry = exactEntry(db, memoryId, engineText(source));
  return entry && { origin: 'memory', target: adaptTags(entry, source), edits: [], hits: [], doubts: [] };
}

/** The entries that a model may see, less those with the ids in `hidden`. */
export function exampleSource(db: Database, memoryId: number, hidden: readonly number[] = []): ExampleSource {
  const pairs = (entries: readonly Entry[], count: number): SentencePair[] =>
    entries
      .filter(({ id, withheldBy }) => withheldBy === null && !hidden.includes(id))
      .slice(0, count)
      .map(pairOf);
  return {
    closest: (source, count) =>
      pairs(
        closestEntries(db, memoryId, source).map(({ entry }) => entry),
        count,
      ),
    latestWith(word, count) {
      const words = foldedWords(word);
      const found = findEntries(db, memoryId, entriesWith(db, memoryId, words, count + SPARE));
      const wanted = ` ${words.join(' ')} `;
      return pairs(
        found.filter((entry) => ` ${foldedWords(entry.sourceText).join(' ')} `.includes(wanted)),
        count,
      );
    },
  };
}
