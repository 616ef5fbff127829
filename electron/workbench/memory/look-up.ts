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

interface Reader {
  /** Of a source's translations, only the one that would be suggested guides. */
  preferred(source: string): Entry | undefined;
  /** The latest first. */
  entriesWith(word: string, most: number): Iterable<Entry>;
}

function remembering<Key, Value>(find: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => (known.has(key) ? known : known.set(key, find(key))).get(key) as Value;
}

/** One memory as a model may see it. A batch of texts asks for the same words and entries again and again. */
function readerOf(db: Database, memoryId: number, isSeen: (entry: Entry) => boolean): Reader {
  const shelves = remembering(() => [...shelvesOf(db, memoryId, 'source')]);
  const preferred = remembering((source: string) => exactEntries(db, memoryId, source).find(isSeen));
  const read = remembering((id: number) =>
    findEntries(db, memoryId, [id])
      .filter(isSeen)
      .map(({ sourceText }) => ({ sourceText, words: ` ${foldedWords(sourceText).join(' ')} ` })),
  );
  return {
    preferred,
    entriesWith(word, most) {
      const words = foldedWords(word);
      const wanted = words.map((one) => ({ word: one, as: 'whole' as const }));
      return shelves(memoryId)
        .values()
        .flatMap((shelf) => idsHaving(shelf, wanted))
        .take(most)
        .flatMap((id) => read(id))
        .filter((entry) => entry.words.includes(` ${words.join(' ')} `))
        .flatMap(({ sourceText }) => [preferred(sourceText)].filter((entry) => entry !== undefined));
    },
  };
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
  const memories = uses.map((use) => ({ ...use, ...readerOf(db, use.memoryId, isSeen) }));
  const pairs = (entries: Iterable<Entry>, count: number): SentencePair[] =>
    Iterator.from(entries).filter(firstSeen()).take(count).map(pairOf).toArray();
  return {
    closest(source, count) {
      const matches = memories.flatMap(({ memoryId, penalty, preferred }) =>
        [
          { entry: { sourceText: source }, percent: 100 },
          ...fuzzyMatches(db, memoryId, source, { count, least: LEAST_PERCENT, accepts: firstSeen() }),
        ].map(({ entry, percent }) => ({ entry: preferred(entry.sourceText), percent: percent - penalty })),
      );
      return pairs(
        matches.sort((a, b) => b.percent - a.percent).flatMap(({ entry }) => entry ?? []),
        count,
      );
    },
    latestWith: (word, count) =>
      pairs(
        memories.values().flatMap(({ entriesWith }) => entriesWith(word, count + SPARE)),
        count,
      ),
  };
}

/** For one batch of texts: the entries that a model may see, less those that have the source of one in `hidden`. */
export function exampleSource(db: Database, memoryId: number, hidden: readonly number[] = []): ExampleSource {
  const sources = findEntries(db, memoryId, hidden).map(({ sourceText }) => sourceText);
  return examplesIn(db, [{ memoryId, penalty: 0 }], new Set(sources));
}

/** The same from all of a project's memories. A word's latest use is taken from the first that has the word. */
export function projectExamples(db: Database, projectId: number): ExampleSource {
  return examplesIn(db, memoriesOf(db, projectId), new Set());
}
