import { deleteInSteps, purgeLog, type Database } from './database.ts';
import { discardHiddenGlossaries, dropUnusedGlossaries } from './glossaries.ts';
import { purgeIndex } from './memory-index.ts';
import { dropText } from './texts.ts';

const UNITS_AT_ONCE = 500;
const PARTS_AT_ONCE = 2;
const ENTRIES_AT_ONCE = 200;

/** Returns whether it found anything to delete. */
function deleteSome(db: Database, documentId: number): boolean {
  const units = 'SELECT id FROM units WHERE document_id = ? ORDER BY id LIMIT ?';
  const textIds = db
    .prepare<number[], number>(`DELETE FROM segments WHERE unit_id IN (${units}) RETURNING text_id`)
    .pluck()
    .all(documentId, UNITS_AT_ONCE);
  for (const id of textIds) dropText(db, id);
  const parts = 'SELECT rowid FROM originals WHERE document_id = ? LIMIT ?';
  return (
    db.prepare(`DELETE FROM units WHERE id IN (${units})`).run(documentId, UNITS_AT_ONCE).changes +
      db.prepare(`DELETE FROM originals WHERE rowid IN (${parts})`).run(documentId, PARTS_AT_ONCE).changes >
    0
  );
}

/** Hides documents at once, then deletes them and their machine translations, in steps that do not block. */
export async function discardDocuments(db: Database, ids: readonly number[]): Promise<void> {
  db.prepare('UPDATE documents SET complete = 0 WHERE id IN (SELECT value FROM json_each(?))').run(
    JSON.stringify(ids),
  );
  for (const id of ids) {
    await deleteInSteps(db, () => deleteSome(db, id));
    db.prepare('DELETE FROM documents WHERE id = ?').run(id);
  }
  await purgeLog(db);
}

/** Deletes the memories that are hidden and that no project writes to. */
export async function discardHiddenMemories(db: Database): Promise<void> {
  const hidden = db.prepare<[], number>(
    'SELECT id FROM memories WHERE NOT complete AND id NOT IN (SELECT memory_id FROM projects)',
  );
  const deleteEntries = db.prepare(
    'DELETE FROM memory_entries WHERE id IN (SELECT id FROM memory_entries WHERE memory_id = ? ORDER BY id LIMIT ?)',
  );
  for (const id of hidden.pluck().all()) {
    await deleteInSteps(db, () => deleteEntries.run(id, ENTRIES_AT_ONCE).changes);
    await purgeIndex(db);
    db.prepare('DELETE FROM memories WHERE id = ?').run(id);
    await purgeLog(db);
  }
}

/** A hidden project is deleted at the next start, if not before. */
export function hideProject(db: Database, id: number): void {
  db.prepare('UPDATE projects SET complete = 0 WHERE id = ?').run(id);
}

/** Hides a project at once, then deletes all that it holds, and its memory if that is hidden. */
export async function discardProject(db: Database, id: number): Promise<void> {
  hideProject(db, id);
  await discardDocuments(
    db,
    db.prepare<[number], number>('SELECT id FROM documents WHERE project_id = ?').pluck().all(id),
  );
  db.transaction(() => {
    db.prepare('DELETE FROM projects WHERE id = ?').run(id);
    db.prepare('UPDATE memories SET owner_id = NULL WHERE owner_id = ?').run(id);
    dropUnusedGlossaries(db);
  })();
  await discardHiddenMemories(db);
  await purgeLog(db);
}

/** Finishes off the imports and deletions that were under way when the app last stopped. */
export async function discardIncomplete(db: Database): Promise<void> {
  const incomplete = (table: 'projects' | 'documents'): number[] =>
    db.prepare<[], number>(`SELECT id FROM ${table} WHERE NOT complete`).pluck().all();
  for (const id of incomplete('projects')) await discardProject(db, id);
  for (const id of incomplete('documents')) await discardDocuments(db, [id]);
  await discardHiddenMemories(db);
  await discardHiddenGlossaries(db);
}
