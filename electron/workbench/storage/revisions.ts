import type { Segment } from '../../formats/segment.ts';
import type { RevisionView, SegmentState } from '../views.ts';
import { cached, type Database } from './database.ts';
import type { StoredSegment } from './segments.ts';

type Owner = Pick<StoredSegment, 'id' | 'unitId'>;

export interface Revision extends Omit<RevisionView, 'diff'> {
  readonly stepId: number | null;
}

type Row = Omit<Revision, 'target' | 'locked' | 'step'> & {
  readonly target: string;
  readonly locked: number;
  readonly name: string | null;
  readonly at: number;
};

/** The newest first. By default all of them. */
export function revisionsOf(db: Database, { id, unitId }: Owner, count = -1, until = Infinity): Revision[] {
  const rows = cached(
    db,
    `SELECT r.id, step_id AS stepId, target, status, origin, locked, name, at
    FROM revisions r LEFT JOIN steps ON steps.id = step_id
    WHERE unit_id = :unitId AND segment_id = :id AND r.id <= :until ORDER BY r.id DESC LIMIT :count`,
  ).all({ id, unitId, count, until }) as Row[];
  return rows.map(({ name, at, ...row }) => ({
    ...row,
    target: JSON.parse(row.target),
    locked: row.locked === 1,
    step: name === null ? null : { name, at },
  }));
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

/** In the order in which it changed them. */
export function segmentsChangedBy(db: Database, stepId: number): number[] {
  const find = db.prepare<[number], number>('SELECT segment_id FROM revisions WHERE step_id = ? ORDER BY id');
  return find.pluck().all(stepId);
}

/** A segment's state after a step that changed it, and its state before. */
export function revisionsAround(db: Database, segment: Owner, stepId: number): Revision[] {
  const made = cached(db, 'SELECT max(id) FROM revisions WHERE step_id = ? AND segment_id = ?');
  return revisionsOf(db, segment, 2, made.pluck().get(stepId, segment.id) as number);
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
