import type { Segment } from '../../formats/segment.ts';
import type { SplitUnit, UnitPart } from '../documents/read.ts';
import type { Origin, SegmentStatus } from '../views.ts';
import type { Database } from './database.ts';
import type { StoredDocument } from './documents.ts';

interface NewSegment extends UnitPart {
  readonly position: number;
  readonly text: string;
  readonly words: number;
  readonly target: Segment;
  readonly status: SegmentStatus;
  readonly origin: Origin | null;
  readonly locked: boolean;
  readonly note: string | null;
}

type UnitFrame = Pick<SplitUnit, 'id' | 'source'>;

export interface NewUnit extends UnitFrame {
  readonly segments: readonly NewSegment[];
}

export function insertUnits(
  db: Database,
  { id: documentId, projectId }: Pick<StoredDocument, 'id' | 'projectId'>,
  units: readonly NewUnit[],
): void {
  const insertUnit = db.prepare('INSERT INTO units (document_id, key, source) VALUES (?, ?, ?)');
  const insertText = db.prepare('INSERT OR IGNORE INTO texts (project_id, text) VALUES (?, ?)');
  const insertSegment = db.prepare(`
    INSERT INTO segments (document_id, position, unit_id, text_id, source, glue, words, target, status, origin, locked, note)
    SELECT :documentId, :position, :unitId, id, :source, :glue, :words, :target, :status, :origin, :locked, :note
    FROM texts WHERE project_id = :projectId AND text = :text`);
  for (const { id, source, segments } of units) {
    const unitId = insertUnit.run(documentId, id, JSON.stringify(source)).lastInsertRowid;
    for (const segment of segments) {
      insertText.run(projectId, segment.text);
      insertSegment.run({
        ...segment,
        projectId,
        documentId,
        unitId,
        source: JSON.stringify(segment.source),
        glue: segment.glue && JSON.stringify(segment.glue),
        target: JSON.stringify(segment.target),
        locked: Number(segment.locked),
      });
    }
  }
}

/** A document's units, by the `unitId` that their segments have. */
export function readUnits(db: Database, documentId: number): Map<number, UnitFrame> {
  const rows = db
    .prepare<[number], { id: number; key: string; source: string }>(
      'SELECT id, key, source FROM units WHERE document_id = ? ORDER BY id',
    )
    .all(documentId);
  return new Map(rows.map(({ id, key, source }) => [id, { id: key, source: JSON.parse(source) }]));
}
