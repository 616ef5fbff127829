import type { Segment } from '../../formats/segment.ts';
import { cached, type Database } from '../storage/database.ts';
import { entryView, exactEntries, type Entry, type Surroundings } from '../storage/entries.ts';
import { memoriesOf } from '../storage/project-memories.ts';
import type { StoredSegment } from '../storage/segments.ts';
import { engineText, type Suggestion } from '../suggestions/suggestion.ts';
import { adaptTags, taggedAlike } from './adapt-tags.ts';
import { fuzzyMatches, LEAST_PERCENT, type FuzzyMatch } from './fuzzy.ts';
import type { MemoryMatch, MemoryUse } from './views.ts';
import { wordDiff } from './words.ts';

const IN_CONTEXT = 101;

type Placed = Pick<StoredSegment, 'projectId' | 'documentId' | 'index' | 'source'>;

export function surroundingsOf(db: Database, { documentId, index }: Placed): Surroundings {
  const textAt = cached(
    db,
    'SELECT text FROM segments JOIN texts ON texts.id = text_id WHERE document_id = ? AND position = ?',
  ).pluck();
  const [previous, next] = [index - 1, index + 1].map((at) => (textAt.get(documentId, at) ?? '') as string);
  return { previous, next };
}

const byPercent = (a: FuzzyMatch, b: FuzzyMatch): number => b.percent - a.percent;

function exactMatches(db: Database, memoryId: number, source: Segment, around?: Surroundings): FuzzyMatch[] {
  return exactEntries(db, memoryId, engineText(source), around)
    .map((entry) => ({
      entry,
      percent: !taggedAlike(entry.source, source) ? 99 : entry.inContext ? IN_CONTEXT : 100,
      target: entry.target,
    }))
    .sort(byPercent);
}

/** Gives a test that each pair of texts passes once. */
export function firstOfEach(): (entry: Pick<Entry, 'sourceText' | 'targetText'>) => boolean {
  const seen = new Set<string>();
  return ({ sourceText, targetText }) => seen.size < seen.add(`${sourceText}\0${targetText}`).size;
}

function matchesIn(
  db: Database,
  { memoryId, name, penalty }: MemoryUse,
  source: Segment,
  around: Surroundings,
  { count, least }: { count: number; least: number },
): (FuzzyMatch & Pick<MemoryMatch, 'memory' | 'penalty'>)[] {
  const accepts = firstOfEach();
  const exact = exactMatches(db, memoryId, source, around).filter(({ entry }) => accepts(entry));
  const wanted = { count: count - exact.length, least: least + penalty, accepts };
  const fuzzy = wanted.count > 0 ? fuzzyMatches(db, memoryId, engineText(source), wanted) : [];
  return [...exact, ...fuzzy].map((match) => ({
    ...match,
    percent: penalty > 0 ? Math.min(match.percent, 100) - penalty : match.percent,
    memory: name,
    penalty,
  }));
}

/** From all the project's memories, the best first, and of equals that of the earlier memory. */
export function matchesFor(
  db: Database,
  segment: Placed,
  count: number,
  least = LEAST_PERCENT,
): MemoryMatch[] {
  const { projectId, source } = segment;
  const around = surroundingsOf(db, segment);
  const isFirst = firstOfEach();
  return memoriesOf(db, projectId)
    .flatMap((use) => matchesIn(db, use, source, around, { count, least }))
    .sort(byPercent)
    .filter(({ entry, percent }) => percent >= least && isFirst(entry))
    .slice(0, count)
    .map(({ entry, target, ...match }) => ({
      ...match,
      entry: entryView(entry),
      renumbered: target !== entry.target,
      diff: wordDiff(entry.sourceText, engineText(source)),
      target: adaptTags({ source: entry.source, target, targetText: engineText(target) }, source),
    }));
}

/** A higher `least` makes it faster. */
export function bestMatch(db: Database, segment: Placed, least = LEAST_PERCENT): MemoryMatch | undefined {
  return matchesFor(db, segment, 1, least)[0];
}

function suggestionOf([best]: readonly FuzzyMatch[], source: Segment): Suggestion | undefined {
  return best && { origin: 'memory', target: adaptTags(best.entry, source), edits: [], hits: [], doubts: [] };
}

/** One memory's exact match, as a suggestion. */
export function recall(db: Database, memoryId: number, source: Segment): Suggestion | undefined {
  return suggestionOf(exactMatches(db, memoryId, source), source);
}

/** The best exact match in those of the project's memories that have no penalty, as a suggestion. */
export function recallSegment(db: Database, segment: Placed): Suggestion | undefined {
  const around = surroundingsOf(db, segment);
  const matches = memoriesOf(db, segment.projectId)
    .filter(({ penalty }) => penalty === 0)
    .flatMap(({ memoryId }) => exactMatches(db, memoryId, segment.source, around));
  return suggestionOf(matches.sort(byPercent), segment.source);
}
