import type { DroppedSegment } from '../projects/views.ts';
import type { Database } from './database.ts';
import { appendOriginal, type StoredDocument } from './documents.ts';
import { insertUnits, type NewUnit } from './units.ts';

export interface NewVersion extends Omit<StoredDocument, 'id' | 'projectId'> {
  readonly bytes: Uint8Array;
  readonly units: readonly NewUnit[];
  readonly dropped: readonly DroppedSegment[];
}

/** Changes whenever one of the document's segments is edited, split, merged or commented on. */
export function workStamp(db: Database, documentId: number): string {
  const stamp = db.prepare<[number], string>(`
    SELECT concat_ws(' ', count(*), sum(s.id), sum(unit_id), sum(edited_at), sum(c.id), sum(length(c.text)))
    FROM segments s LEFT JOIN comments c ON c.segment_id = s.id WHERE document_id = ?`);
  return stamp.pluck().get(documentId) as string;
}

/** Within a transaction. A segment that keeps its id keeps all that refers to it. Undo stops here. */
export function replaceVersion(db: Database, document: StoredDocument, version: NewVersion): void {
  const { id, projectId } = document;
  const lastUnitId = db.prepare('SELECT max(id) FROM units').pluck().get();
  const run = (sql: string, more?: object): unknown =>
    db.prepare(sql).run({ id, projectId, lastUnitId, ...more });
  const oldUnits = 'SELECT id FROM units WHERE document_id = :id AND id <= :lastUnitId';

  run('UPDATE segments SET position = -1 - position WHERE document_id = :id');
  insertUnits(db, document, version.units);
  run(`UPDATE revisions SET unit_id = s.unit_id FROM segments s
    WHERE s.id = segment_id AND revisions.unit_id IN (${oldUnits})`);
  run(`DELETE FROM units WHERE id IN (${oldUnits})`);
  run(`DELETE FROM texts WHERE project_id = :projectId
    AND NOT EXISTS (SELECT 1 FROM segments WHERE text_id = texts.id)`);
  run(`UPDATE steps SET state = 'past', typing_in = NULL WHERE project_id = :projectId AND state <> 'past'`);

  run('DELETE FROM originals WHERE document_id = :id');
  appendOriginal(db, id, version.bytes);
  run(
    'UPDATE documents SET name = :name, path = :path, format = :format, bilingual = :bilingual WHERE id = :id',
    {
      ...version,
      bilingual: Number(version.bilingual),
    },
  );
  const keep = db.prepare('INSERT INTO dropped_segments (document_id, content) VALUES (?, ?)');
  for (const segment of version.dropped) keep.run(id, JSON.stringify(segment));
}

export function countDropped(db: Database, documentId: number): number {
  return db
    .prepare('SELECT count(*) FROM dropped_segments WHERE document_id = ?')
    .pluck()
    .get(documentId) as number;
}

export function readDropped(
  db: Database,
  documentId: number,
  start: number,
  count: number,
): DroppedSegment[] {
  return db
    .prepare<number[], string>(
      'SELECT content FROM dropped_segments WHERE document_id = ? ORDER BY id LIMIT ? OFFSET ?',
    )
    .pluck()
    .all(documentId, count, start)
    .map((json) => JSON.parse(json));
}
