import type { Segment } from '../../formats/segment.ts';
import type { SplitUnit, UnitPart } from '../documents/read.ts';
import type { Origin, SegmentStatus } from '../views.ts';
import type { Database } from './database.ts';
import type { StoredDocument } from './documents.ts';
import { LOCKED_HERE, segmentsOf, type StoredSegment } from './segments.ts';
import { insertText } from './texts.ts';

export interface NewSegment extends UnitPart, Partial<Pick<StoredSegment, 'earlierSource' | 'confirmedAt'>> {
  /** Of the segment in an earlier version of the document that it takes the place of. */
  readonly id?: number;
  readonly position: number;
  readonly text: string;
  readonly words: number;
  readonly target: Segment;
  readonly status: SegmentStatus;
  readonly origin: Origin | null;
  /** By its file. */
  readonly locked: boolean;
  readonly lockedHere?: boolean;
  readonly note: string | null;
}

export type UnitFrame = Pick<SplitUnit, 'id' | 'source'>;

export interface NewUnit extends UnitFrame {
  readonly segments: readonly NewSegment[];
}

export function insertUnits(
  db: Database,
  { id: documentId, projectId }: Pick<StoredDocument, 'id' | 'projectId'>,
  units: readonly NewUnit[],
): void {
  const insertUnit = db.prepare('INSERT INTO units (document_id, key, source) VALUES (?, ?, ?)');
  const insertSegment = db.prepare(`
    INSERT INTO segments (id, document_id, position, unit_id, text_id, source, glue, words, target, status, origin, locked, note,
      earlier_source, confirmed_at)
    SELECT :id, :documentId, :position, :unitId, id, :source, :glue, :words, :target, :status, :origin, :locked, :note,
      :earlierSource, :confirmedAt
    FROM texts WHERE project_id = :projectId AND text = :text
    ON CONFLICT (id) DO UPDATE SET position = :position, unit_id = :unitId, text_id = excluded.text_id,
      source = :source, glue = :glue, words = :words, target = :target, status = :status, origin = :origin,
      locked = :locked, note = :note, earlier_source = :earlierSource, confirmed_at = :confirmedAt`);
  for (const { id, source, segments } of units) {
    const unitId = insertUnit.run(documentId, id, JSON.stringify(source)).lastInsertRowid;
    for (const segment of segments) {
      insertText(db, projectId, segment.text);
      insertSegment.run({
        ...{ id: null, earlierSource: null, confirmedAt: null, ...segment },
        projectId,
        documentId,
        unitId,
        source: JSON.stringify(segment.source),
        glue: segment.glue && JSON.stringify(segment.glue),
        target: JSON.stringify(segment.target),
        locked: segment.lockedHere && !segment.locked ? LOCKED_HERE : Number(segment.locked),
      });
    }
  }
}

/** In reading order. */
export function unitsWithSegments(
  db: Database,
  documentId: number,
): (UnitFrame & { segments: StoredSegment[] })[] {
  const byUnit = Map.groupBy(segmentsOf(db, documentId), ({ unitId }) => unitId);
  return db
    .prepare<[number], { id: number; key: string; source: string }>(
      'SELECT id, key, source FROM units WHERE document_id = ? ORDER BY id',
    )
    .all(documentId)
    .map(({ id, key, source }) => ({ id: key, source: JSON.parse(source), segments: byUnit.get(id) ?? [] }));
}
