import { plainText, type Segment } from '../../formats/segment.ts';
import { countWords } from '../documents/pieces.ts';
import { bestMatch } from '../memory/matches.ts';
import { openToRead, type Database } from '../storage/database.ts';
import { segmentsOf, type StoredSegment } from '../storage/segments.ts';
import { engineText } from '../suggestions/suggestion.ts';

export interface MatchOrder {
  readonly database: string;
  readonly documentIds: readonly number[];
  readonly least: number;
  /** Whether to pass over the segments that are locked or have a target. */
  readonly onlyEmpty: boolean;
}

interface Match {
  readonly percent: number;
  readonly target: Segment;
}

export interface Matched extends Pick<StoredSegment, 'id' | 'documentId' | 'textId' | 'locked'> {
  readonly words: number;
  readonly characters: number;
  readonly match: Match | undefined;
}

/** Finds the best match for each segment of some documents. Its connection lasts as long as its process. */
export class Matcher {
  readonly segments: readonly StoredSegment[];
  readonly #db: Database;
  readonly #least: number;
  /** By source. Below 100, the context makes no difference to the percentage. */
  readonly #inexact = new Map<string, Match | undefined>();

  constructor({ database, documentIds, least, onlyEmpty }: MatchOrder) {
    this.#db = openToRead(database);
    this.#least = least;
    this.segments = documentIds
      .flatMap((id) => segmentsOf(this.#db, id))
      .filter(({ status, locked }) => !onlyEmpty || (status === 'empty' && !locked));
  }

  part(start: number, end: number): Matched[] {
    return this.#db.transaction(() =>
      this.segments.slice(start, end).map((segment) => {
        const { id, documentId, textId, locked, source } = segment;
        return {
          ...{ id, documentId, textId, locked },
          words: countWords(engineText(source)),
          characters: [...plainText(source).replace(/\s/g, '')].length,
          match: locked ? undefined : this.#match(segment),
        };
      }),
    )();
  }

  #match(segment: StoredSegment): Match | undefined {
    const key = JSON.stringify(segment.source);
    if (this.#inexact.has(key)) return this.#inexact.get(key);
    const best = bestMatch(this.#db, segment, this.#least);
    const match = best && { percent: best.percent, target: best.target };
    if (!match || match.percent < 100) this.#inexact.set(key, match);
    return match;
  }
}
