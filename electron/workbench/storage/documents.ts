import type { DocumentView } from '../views.ts';
import type { Database } from './database.ts';
import { documentProgress } from './segments.ts';

export interface StoredDocument {
  readonly id: number;
  readonly projectId: number;
  readonly name: string;
  readonly path: string | null;
  readonly format: string;
  readonly bilingual: boolean;
}

type Row = Omit<StoredDocument, 'bilingual'> & { readonly bilingual: number };

const DOCUMENTS = `SELECT id, project_id AS projectId, name, path, format, bilingual FROM documents WHERE complete`;

const fromRow = (row: Row): StoredDocument => ({ ...row, bilingual: row.bilingual === 1 });

export function getDocument(db: Database, id: number): StoredDocument {
  const row = db.prepare<[number], Row>(`${DOCUMENTS} AND id = ?`).get(id);
  if (!row) throw new Error('That document is no longer in the project.');
  return fromRow(row);
}

/** In the order in which they were added. */
export function documentsOf(db: Database, projectId: number): StoredDocument[] {
  return db.prepare<[number], Row>(`${DOCUMENTS} AND project_id = ? ORDER BY id`).all(projectId).map(fromRow);
}

/** Where the documents of all projects came from. No export may replace one of these files. */
export function sourcePaths(db: Database): string[] {
  return db.prepare<[], string>('SELECT DISTINCT path FROM documents WHERE path NOT NULL').pluck().all();
}

/** What tells a project's files for review from those of any other, on this computer or another. */
export function projectMark(db: Database, projectId: number): string {
  const mark = db.prepare<[number], string>(`SELECT id || ' ' || created_at FROM projects WHERE id = ?`);
  return mark.pluck().get(projectId) ?? '';
}

export function hasComments(db: Database, documentId: number): boolean {
  const find = db.prepare(
    'SELECT 1 FROM comments c CROSS JOIN segments s ON s.id = c.segment_id WHERE document_id = ?',
  );
  return find.get(documentId) !== undefined;
}

export function documentViews(db: Database, projectId: number): DocumentView[] {
  return documentsOf(db, projectId).map(({ id, name, format, bilingual }) => ({
    id,
    name,
    format,
    bilingual,
    progress: documentProgress(db, id),
  }));
}

/** The document stays hidden until `showImport`. */
export function insertDocument(db: Database, document: Omit<StoredDocument, 'id'>): number {
  const insert = db.prepare(`
    INSERT INTO documents (project_id, name, path, format, bilingual, created_at)
    VALUES (:projectId, :name, :path, :format, :bilingual, :now)`);
  return Number(
    insert.run({ ...document, bilingual: Number(document.bilingual), now: Date.now() }).lastInsertRowid,
  );
}

export function appendOriginal(db: Database, documentId: number, bytes: Uint8Array): void {
  db.prepare(
    'INSERT INTO originals SELECT :documentId, count(*), :bytes FROM originals WHERE document_id = :documentId',
  ).run({ documentId, bytes });
}

export function readOriginal(db: Database, documentId: number): Uint8Array {
  const parts = db.prepare<[number], Buffer>(
    'SELECT bytes FROM originals WHERE document_id = ? ORDER BY position',
  );
  return Buffer.concat(parts.pluck().all(documentId));
}
