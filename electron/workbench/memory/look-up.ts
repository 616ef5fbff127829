import type { SentencePair } from '../../../native-engine/decode/aligner.ts';
import type { ExampleSource } from '../../../native-engine/decode/guide/examples.ts';
import type { Database } from '../storage/database.ts';
import { exactEntries, findEntries, type Entry } from '../storage/entries.ts';
import { shelvesOf } from '../storage/memory-index.ts';
import { memoriesOf } from '../storage/project-memories.ts';
import { fuzzyMatches, LEAST_PERCENT } from './fuzzy.ts';
import { idsHaving } from './shelf.ts';
import type { MemoryUse } from './views.ts';
import { foldedWords } from './words.ts';

/** Entries that the index finds may be passed over, so it is asked for this many more. */
const SPARE = 20;

export function pairOf({ sourceText, targetText }: Pick<Entry, 'sourceText' | 'targetText'>): SentencePair {
  return { source: sourceText, target: targetText };
}

function* entriesWith(db: Database, memoryId: number, word: string, most: number): Generator<Entry> {
  const words = foldedWords(word);
  const wanted = words.map((one) => ({ word: one, as: 'whole' as const }));
  yield* shelvesOf(db, memoryId, 'source')
    .flatMap((shelf) => idsHaving(shelf, wanted))
    .take(most)
    .flatMap((id) => findEntries(db, memoryId, [id]))
    .filter(({ sourceText }) => ` ${foldedWords(sourceText).join(' ')} `.includes(` ${words.join(' ')} `));
}

function examplesIn(
  db: Database,
  uses: readonly Pick<MemoryUse, 'memoryId' | 'penalty'>[],
  hiddenSources: ReadonlySet<string>,
): ExampleSource {
  const isSeen = ({ withheldBy, sourceText }: Entry): boolean =>
    withheldBy === null && !hiddenSources.has(sourceText);
  const firstSeen = (): ((entry: Entry) => boolean) => {
    const sources = new Set<string>();
    return (entry) => isSeen(entry) && sources.size < sources.add(entry.sourceText).size;
  };
  /** Of a source's translations, only the one that would be suggested guides. */
  const preferred = (memoryId: number, source: string): Entry | undefined =>
    exactEntries(db, memoryId, source).find(isSeen);
  const pairs = (entries: Iterable<Entry>, count: number): SentencePair[] =>
    Iterator.from(entries)
      .filter(firstSeen())
      .take(count)
      .map((entry) => pairOf(preferred(entry.memoryId, entry.sourceText) ?? entry))
      .toArray();
  return {
    closest(source, count) {
      const matches = uses.flatMap(({ memoryId, penalty }) => {
        const exact = preferred(memoryId, source);
        return [
          ...(exact ? [{ entry: exact, percent: 100 }] : []),
          ...fuzzyMatches(db, memoryId, source, { count, least: LEAST_PERCENT, accepts: firstSeen() }),
        ].map(({ entry, percent }) => ({ entry, percent: percent - penalty }));
      });
      return pairs(
        matches.sort((a, b) => b.percent - a.percent).map(({ entry }) => entry),
        count,
      );
    },
    latestWith: (word, count) =>
      pairs(
        uses.values().flatMap(({ memoryId }) => entriesWith(db, memoryId, word, count + SPARE)),
        count,
      ),
  };
}

/** The entries that a model may see, less those that have the source of one in `hidden`. */
export function exampleSource(db: Database, memoryId: number, hidden: readonly number[] = []): ExampleSource {
  const sources = findEntries(db, memoryId, hidden).map(({ sourceText }) => sourceText);
  return examplesIn(db, [{ memoryId, penalty: 0 }], new Set(sources));
}

/** From all of a project's memories. A word's latest use is taken from the first that has the word. */
export function projectExamples(db: Database, projectId: number): ExampleSource {
  return examplesIn(db, memoriesOf(db, projectId), new Set());
}
