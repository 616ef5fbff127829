import type { UnitPart } from '../documents/read.ts';
import type { Place, Progress, SegmentState, SegmentStatus, SegmentView, StateCounts } from '../views.ts';
import { cached, writeLightly, type Database } from './database.ts';

export interface StoredSegment
  extends Omit<SegmentView, 'comments' | 'repeated' | 'changes' | 'sourceChanges'>, UnitPart {
  readonly projectId: number;
  readonly memoryId: number;
  /** When it was last confirmed here, even if it has been edited since. */
  readonly confirmedAt: number | null;
  /** The text that its target was a translation of, if a new version of its document changed the source. */
  readonly earlierSource: string | null;
  readonly unitId: number;
  readonly textId: number;
}

type Row = Omit<StoredSegment, 'source' | 'glue' | 'target' | 'locked' | 'lockedInFile'> & {
  readonly glue: string | null;
  readonly source: string;
  readonly target: string;
  readonly locked: number;
};

/** The values of the column `locked`, besides 0. */
const LOCKED_IN_FILE = 1;
export const LOCKED_HERE = 2;

/** Rows `s` of the documents `d` that are not being imported or deleted. */
export const SHOWN = 'segments s JOIN documents d ON d.id = s.document_id AND d.complete';

/** In just these words, it is served by an index. */
export const TO_DO = `status IN ('empty', 'draft') AND NOT locked`;

const SEGMENTS = `
  SELECT s.id, document_id AS documentId, position AS "index", source, target, status, origin, locked, note,
    glue, project_id AS projectId, unit_id AS unitId, text_id AS textId, confirmed_at AS confirmedAt,
    earlier_source AS earlierSource,    (SELECT memory_id FROM projects WHERE id = project_id) AS memoryId
  FROM ${SHOWN}`;

const PLACES = `SELECT s.id AS segmentId, document_id AS documentId, position AS "index" FROM ${SHOWN}`;

export function isDone(status: SegmentStatus): boolean {
  return status === 'confirmed' || status === 'reviewed';
}

function fromRow(row: Row): StoredSegment {
  return {
    ...row,
    source: JSON.parse(row.source),
    glue: JSON.parse(row.glue ?? 'null'),
    target: JSON.parse(row.target),
    locked: row.locked !== 0,
    lockedInFile: row.locked === LOCKED_IN_FILE,
  };
}

export function placeOf({ id, documentId, index }: StoredSegment): Place {
  return { segmentId: id, documentId, index };
}

/** Those that still exist. */
export function findSegments(db: Database, ids: readonly number[]): StoredSegment[] {
  const find = cached(db, `${SEGMENTS} WHERE s.id = ?`);
  return ids.flatMap((id) => (find.all(id) as Row[]).map(fromRow));
}

export function getSegment(db: Database, id: number): StoredSegment {
  const [segment] = findSegments(db, [id]);
  if (!segment) throw new Error('That segment is no longer in the project.');
  return segment;
}

/** By default all of them. */
export function segmentsOf(db: Database, documentId: number, start = 0, count = -1): StoredSegment[] {
  const page = cached(db, `${SEGMENTS} WHERE document_id = ? AND position >= ? ORDER BY position LIMIT ?`);
  return (page.all(documentId, start, count) as Row[]).map(fromRow);
}

export function segmentIdsAt(db: Database, documentId: number, indexes: readonly number[]): number[] {
  return db
    .prepare<[string, number], number>(
      'SELECT s.id FROM json_each(?) CROSS JOIN segments s ON document_id = ? AND position = value',
    )
    .pluck()
    .all(JSON.stringify(indexes), documentId);
}

export function isRepeated(db: Database, { id, textId }: StoredSegment): boolean {
  return cached(db, `SELECT 1 FROM ${SHOWN} WHERE text_id = ? AND s.id <> ?`).get(textId, id) !== undefined;
}

/** The segments with its text that lack its target and are empty or untouched drafts: first those after it. */
export function openRepeats(db: Database, { id, textId, target }: StoredSegment): number[] {
  const find = cached(
    db,
    `SELECT id FROM segments WHERE text_id = :textId AND ${TO_DO} AND target <> :target
      AND (status = 'empty' OR origin IN ('machine', 'memory')) ORDER BY id < :id, id`,
  );
  return find.pluck().all({ id, textId, target: JSON.stringify(target) }) as number[];
}

/** Only a `Step` may call this, since it keeps the history. */
export function writeState(db: Database, id: number, { target, status, origin, locked }: SegmentState): void {
  cached(
    db,
    `UPDATE segments SET target = :target, status = :status, origin = :origin, locked = :locked, edited_at = :now,
      confirmed_at = iif(:status IN ('confirmed', 'reviewed'), :now, confirmed_at) WHERE id = :id`,
  ).run({
    id,
    target: JSON.stringify(target),
    status,
    origin,
    locked: locked ? LOCKED_HERE : 0,
    now: Date.now(),
  });
}

export function documentProgress(db: Database, documentId: number): Progress {
  return cached(
    db,
    `SELECT total(segments) AS segments,
      total(segments) FILTER (WHERE NOT (${TO_DO})) AS confirmed,
      total(segments) FILTER (WHERE status = 'draft' AND NOT locked) AS drafts,
      total(words) AS words,
      total(words) FILTER (WHERE NOT (${TO_DO})) AS confirmedWords
    FROM tallies WHERE document_id = ?`,
  ).get(documentId) as Progress;
}

export function countStates(db: Database, documentId: number): StateCounts {
  const counts = db.prepare<[number], [string, number]>(
    `SELECT iif(locked, 'locked', status), sum(segments) FROM tallies WHERE document_id = ? GROUP BY 1`,
  );
  return {
    empty: 0,
    draft: 0,
    confirmed: 0,
    reviewed: 0,
    locked: 0,
    ...Object.fromEntries(counts.raw().all(documentId)),
  };
}

/** Where the translator left off, or else the project's first segment. */
export function readCursor(db: Database, projectId: number): Place | null {
  const find = (rest: string): Place | undefined =>
    db.prepare<[number], Place>(`${PLACES} ${rest}`).get(projectId);
  return (
    find('WHERE s.id = (SELECT cursor_segment_id FROM projects WHERE id = ?)') ??
    find('WHERE project_id = ? ORDER BY d.id, position LIMIT 1') ??
    null
  );
}

/** What is typed in the segment from now on is a new step. */
export function writeCursor(db: Database, { id, projectId }: StoredSegment): void {
  writeLightly(db, () => {
    cached(db, 'UPDATE projects SET cursor_segment_id = ? WHERE id = ?').run(id, projectId);
    cached(db, 'UPDATE steps SET typing_in = NULL WHERE typing_in = ?').run(id);
  });
}

/** Goes on through later documents, and then round to the start. */
export function nextUnconfirmed(db: Database, after: StoredSegment): Place | null {
  const find = (where: string): Place | undefined =>
    cached(
      db,
      `${PLACES} WHERE project_id = :projectId AND ${TO_DO} AND ${where} ORDER BY d.id, position LIMIT 1`,
    ).get(after) as Place | undefined;
  return find('d.id = :documentId AND position > :index') ?? find('d.id > :documentId') ?? find('1') ?? null;
}
