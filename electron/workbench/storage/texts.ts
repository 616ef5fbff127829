import { cached, type Database } from './database.ts';

/** Repeated segments share one. */
export function insertText(db: Database, projectId: number, text: string): void {
  cached(db, 'INSERT OR IGNORE INTO texts (project_id, text) VALUES (?, ?)').run(projectId, text);
}

/** With its machine translations, unless a segment still has it. */
export function dropText(db: Database, id: number): void {
  cached(
    db,
    'DELETE FROM texts WHERE id = ? AND NOT EXISTS (SELECT 1 FROM segments WHERE text_id = texts.id)',
  ).run(id);
}
