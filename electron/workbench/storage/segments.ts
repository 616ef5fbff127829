import type { Segment } from '../../formats/segment.ts';
import type { UnitPart } from '../documents/read.ts';
import type { Origin, Place, SegmentStatus, SegmentView } from '../views.ts';
import { writeLightly, type Database } from './database.ts';

export interface StoredSegment extends SegmentView, UnitPart {
  readonly projectId: number;
  readonly memoryId: number;
  /** When it was last confirmed here, even if it has been edited since. */
  readonly confirmedAt: number | null;
  readonly unitId: number;
  readonly textId: number;
}

type Row = Omit<StoredSegment, 'source' | 'glue' | 'target' | 'locked'> & {
  readonly glue: string | null;
  readonly source: string;
  readonly target: string;
  readonly locked: number;
};

const SHOWN = 'segments s JOIN documents d ON d.id = s.document_id AND d.complete';

const SEGMENTS = `
  SELECT s.id, document_id AS documentId, position AS "index", source, target, status, origin, locked, note,
    glue, project_id AS projectId, unit_id AS unitId, text_id AS textId, confirmed_at AS confirmedAt,
    (SELECT memory_id FROM projects WHERE id = project_id) AS memoryId
  FROM ${SHOWN}`;

const PLACES = `SELECT s.id AS segmentId, document_id AS documentId, position AS "index" FROM ${SHOWN}`;

function fromRow(row: Row): StoredSegment {
  return {
    ...row,
    source: JSON.parse(row.source),
    glue: JSON.parse(row.glue ?? 'null'),
    target: JSON.parse(row.target),
    locked: row.locked === 1,
  };
}

export function segmentView(segment: StoredSegment): SegmentView {
  const { id, documentId, index, source, target, status, origin, locked, note } = segment;
  return { id, documentId, index, source, target, status, origin, locked, note };
}

/** Those that still exist. */
export function findSegments(db: Database, ids: readonly number[]): StoredSegment[] {
  const find = db.prepare<[number], Row>(`${SEGMENTS} WHERE s.id = ?`);
  return ids.flatMap((id) => find.all(id).map(fromRow));
}

export function getSegment(db: Database, id: number): StoredSegment {
  const [segment] = findSegments(db, [id]);
  if (!segment) throw new Error('That segment is no longer in the project.');
  return segment;
}

/** By default all of them. */
export function segmentsOf(db: Database, documentId: number, start = 0, count = -1): StoredSegment[] {
  return db
    .prepare<number[], Row>(`${SEGMENTS} WHERE document_id = ? AND position >= ? ORDER BY position LIMIT ?`)
    .all(documentId, start, count)
    .map(fromRow);
}

export function writeTarget(
  db: Database,
  id: number,
  target: Segment,
  status: SegmentStatus,
  origin: Origin,
): void {
  db.prepare(
    `UPDATE segments SET target = :target, status = :status, origin = :origin, edited_at = :now,
      confirmed_at = iif(:status = 'confirmed', :now, confirmed_at) WHERE id = :id`,
  ).run({ id, target: JSON.stringify(target), status, origin, now: Date.now() });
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

export function writeCursor(db: Database, { id, projectId }: StoredSegment): void {
  writeLightly(db, () =>
    db.prepare('UPDATE projects SET cursor_segment_id = ? WHERE id = ?').run(id, projectId),
  );
}

/** Goes on through later documents, and then round to the start. */
export function nextUnconfirmed(db: Database, after: StoredSegment): Place | null {
  const find = (where: string): Place | undefined =>
    db
      .prepare<[StoredSegment], Place>(
        `${PLACES} WHERE project_id = :projectId AND status <> 'confirmed' AND NOT locked AND ${where}
        ORDER BY d.id, position LIMIT 1`,
      )
      .get(after);
  return find('d.id = :documentId AND position > :index') ?? find('d.id > :documentId') ?? find('1') ?? null;
}
