import type { SentencePair } from '../../../native-engine/decode/aligner.ts';
import type { Database } from './database.ts';
import type { Entry } from './entries.ts';
import type { Version } from './versions.ts';

const LEARNABLE = 'memory_entries WHERE memory_id = :memoryId AND withheld_by IS NULL AND repeats = 0';
const CONFIRMS = `${LEARNABLE} AND origin = 'confirmed' AND id > :reached`;

/** Ids of what a version has learnt, once it has `reached` a confirm. */
const LEARNT = `
  SELECT id FROM ${LEARNABLE} AND origin = 'confirmed' AND id <= :reached AND id > iif(:weights NOT NULL, 0, :learnsAfter)
  UNION ALL SELECT id FROM ${LEARNABLE} AND origin = 'imported' AND id <= :importsUntil`;

/** Whether a version may have seen an entry, or one that it replaced. */
export function holds(version: Version, { id, firstId, origin, withheldBy }: Entry): boolean {
  if (withheldBy !== null && firstId === id) return false;
  return (
    firstId <= version.importsUntil ||
    (origin === 'confirmed' && firstId <= (version.activeUntil ?? Infinity))
  );
}

export function countLearnable(db: Database, memoryId: number): number {
  return db.prepare(`SELECT count(*) FROM ${LEARNABLE}`).pluck().get({ memoryId }) as number;
}

/** Ids of the confirmed entries after the one `reached`, oldest first. */
export function confirmsAfter(db: Database, memoryId: number, reached: number): number[] {
  return db
    .prepare<[object], number>(`SELECT id FROM ${CONFIRMS} ORDER BY id`)
    .pluck()
    .all({ memoryId, reached });
}

/** Ids, in a fixed order. */
export function learntEntries(db: Database, version: Version, reached: number): number[] {
  return db
    .prepare<[object], number>(LEARNT)
    .pluck()
    .all({ ...version, reached });
}

export function countLearnt(
  db: Database,
  version: Version,
  reached: number,
  except: readonly number[],
): number {
  return db
    .prepare(`SELECT count(*) FROM (${LEARNT}) WHERE id NOT IN (SELECT value FROM json_each(:except))`)
    .pluck()
    .get({ ...version, reached, except: JSON.stringify(except) }) as number;
}

export interface LearnablePair extends SentencePair {
  readonly id: number;
  /** What the version in question made of the source before it learnt the pair. */
  readonly suggested: string | null;
}

/** A page of one origin's entries, from the one before `beforeId` backwards. */
export function learnablePairs(
  db: Database,
  page: {
    memoryId: number;
    origin: Entry['origin'];
    versionId: number | null;
    beforeId: number;
    count: number;
  },
): LearnablePair[] {
  return db
    .prepare<[object], LearnablePair>(
      `SELECT id, source_text AS source, target_text AS target, iif(suggested_by = :versionId, suggested, NULL) AS suggested
      FROM ${LEARNABLE} AND origin = :origin AND id < :beforeId ORDER BY id DESC LIMIT :count`,
    )
    .all(page);
}
