import type { Segment } from '../../formats/segment.ts';
import type { RevisionView, SegmentState } from '../views.ts';
import { cached, type Database } from './database.ts';
import type { StoredSegment } from './segments.ts';

type Owner = Pick<StoredSegment, 'id' | 'unitId'>;

export interface Revision extends SegmentState {
  readonly id: number;
  readonly stepId: number | null;
}

type Row = Omit<Revision, 'target' | 'locked'> & { readonly target: string; readonly locked: number };

const COLUMNS = 'r.id, step_id AS stepId, target, status, origin, locked';

function fromRow({ id, stepId, target, status, origin, locked }: Row): Revision {
  return { id, stepId, target: JSON.parse(target), status, origin, locked: locked === 1 };
}

/** The newest first. */
export function revisionsOf(
  db: Database,
  { id, unitId }: Owner,
  count: number,
): Omit<RevisionView, 'diff'>[] {
  return db
    .prepare<number[], Row & { name: string | null; at: number }>(
      `SELECT ${COLUMNS}, name, at FROM revisions r LEFT JOIN steps ON steps.id = step_id
      WHERE unit_id = ? AND segment_id = ? ORDER BY r.id DESC LIMIT ?`,
    )
    .all(unitId, id, count)
    .map(({ name, at, ...row }) => ({ ...fromRow(row), step: name === null ? null : { name, at } }));
}

/** A segment's newest revision, or the newest whose id is at most `until`. */
export function lastRevision(db: Database, { id, unitId }: Owner, until = Infinity): Revision | undefined {
  const row = cached(
    db,
    `SELECT ${COLUMNS} FROM revisions r WHERE unit_id = ? AND segment_id = ? AND id <= ? ORDER BY id DESC LIMIT 1`,
  ).get(unitId, id, until) as Row | undefined;
  return row && fromRow(row);
}

export function insertRevision(db: Database, segment: Owner & SegmentState, stepId: number | null): void {
  const { id, unitId, target, status, origin, locked } = segment;
  cached(
    db,
    'INSERT INTO revisions (unit_id, segment_id, step_id, target, status, origin, locked) VALUES (?, ?, ?, ?, ?, ?, ?)',
  ).run(unitId, id, stepId, JSON.stringify(target), status, origin, Number(locked));
}

export function deleteRevision(db: Database, id: number): void {
  cached(db, 'DELETE FROM revisions WHERE id = ?').run(id);
}

/** By segment, in the order in which the step changed them, the id of the revision that it made. */
export function revisionsMadeBy(db: Database, stepId: number): Map<number, number> {
  const find = db.prepare<[number], [number, number]>(
    'SELECT segment_id, id FROM revisions WHERE step_id = ? ORDER BY id',
  );
  return new Map(find.raw().all(stepId));
}

/** What a reviewer's changes are measured from: the target as it was last confirmed, or as it came in its file. */
export function deliveredSql(unitId: string, segmentId: string): string {
  return `SELECT r.target FROM revisions r WHERE r.unit_id = ${unitId} AND r.segment_id = ${segmentId}
    AND (r.status = 'confirmed' OR r.origin = 'imported') ORDER BY r.id DESC LIMIT 1`;
}

export function deliveredTarget(db: Database, { id, unitId }: Owner): Segment | undefined {
  const json = cached(db, deliveredSql('?', '?')).pluck().get(unitId, id) as string | undefined;
  return json === undefined ? undefined : JSON.parse(json);
}
