import type { LanguagePair } from '../../../native-engine/text/languages.ts';
import type { Mapping } from '../../formats/glossary/sheet.ts';
import type { GlossaryEntryView, GlossaryView } from '../views.ts';
import { deleteInSteps, purgeLog, type Database } from './database.ts';
import { ENTRIES_AT_ONCE, entriesOf } from './glossary-entries.ts';

export interface GlossaryFile extends LanguagePair {
  readonly path: string;
}

const VIEWS = `
  SELECT id, name, path, source_language AS "from", target_language AS "to",
    (SELECT count(*) FROM glossary_entries WHERE glossary_id = g.id) AS entries
  FROM glossaries g`;

export function getGlossary(db: Database, id: number): GlossaryView {
  const glossary = db.prepare<[number], GlossaryView>(`${VIEWS} WHERE complete AND id = ?`).get(id);
  if (!glossary) throw new Error('That glossary has been deleted.');
  return glossary;
}

export function allGlossaries(db: Database): GlossaryView[] {
  return db.prepare<[], GlossaryView>(`${VIEWS} WHERE complete ORDER BY name COLLATE NOCASE, id`).all();
}

/** The first has priority. */
export function attachedGlossaries(db: Database, projectId: number): GlossaryView[] {
  return db
    .prepare<[number], GlossaryView>(
      `${VIEWS} JOIN project_glossaries ON id = glossary_id WHERE project_id = ? ORDER BY position`,
    )
    .all(projectId);
}

/** Every entry of a project's glossaries, in order of priority. */
export function projectEntries(db: Database, projectId: number): GlossaryEntryView[] {
  return attachedGlossaries(db, projectId).flatMap(({ id }) => entriesOf(db, id));
}

export function projectsUsing(db: Database, glossaryId: number): number[] {
  return db
    .prepare<[number], number>(
      'SELECT id FROM projects JOIN project_glossaries ON id = project_id WHERE complete AND glossary_id = ?',
    )
    .pluck()
    .all(glossaryId);
}

/** The glossary that was read from this file for this pair, with the translator's mapping of its columns. */
export function glossaryOfFile(
  db: Database,
  { path, from, to }: GlossaryFile,
): { id: number; mappings?: Mapping[] } | undefined {
  const row = db
    .prepare<string[], { id: number; mappings: string | null }>(
      'SELECT id, mappings FROM glossaries WHERE complete AND path = ? AND source_language = ? AND target_language = ?',
    )
    .get(path, from, to);
  return row && { id: row.id, mappings: row.mappings === null ? undefined : JSON.parse(row.mappings) };
}

/** One with a `path` stays hidden until `showLoaded`. */
export function insertGlossary(
  db: Database,
  name: string,
  { from, to }: LanguagePair,
  path?: string,
): number {
  const insert = db.prepare(`
    INSERT INTO glossaries (name, path, source_language, target_language, loaded_at, complete, kept)
    VALUES (:name, :path, :from, :to, 0, :path IS NULL, :path IS NULL)`);
  return Number(insert.run({ name, path: path ?? null, from, to }).lastInsertRowid);
}

export function showLoaded(db: Database, id: number, mappings: readonly Mapping[] | undefined): void {
  db.prepare('UPDATE glossaries SET complete = 1, loaded_at = ?, mappings = ? WHERE id = ?').run(
    Date.now(),
    mappings ? JSON.stringify(mappings) : null,
    id,
  );
}

export function nameGlossary(db: Database, id: number, name: string): void {
  db.prepare('UPDATE glossaries SET name = ? WHERE id = ?').run(name, id);
}

/** From now on it goes only when the translator deletes it. */
export function keepGlossary(db: Database, id: number): void {
  db.prepare('UPDATE glossaries SET kept = 1 WHERE id = ?').run(id);
}

/** Another file has taken the place of its own, so it is now the only copy. */
export function forgetFile(db: Database, id: number): void {
  db.prepare('UPDATE glossaries SET path = NULL, mappings = NULL, kept = 1 WHERE id = ?').run(id);
}

/** After those that the project has, unless it is among them. */
export function attachGlossary(db: Database, projectId: number, id: number): void {
  db.prepare(
    `INSERT OR IGNORE INTO project_glossaries
    SELECT :projectId, :id, coalesce(max(position) + 1, 0) FROM project_glossaries WHERE project_id = :projectId`,
  ).run({ projectId, id });
}

/** Those that are left out are kept, for other projects or for later. */
export function setAttached(db: Database, projectId: number, ids: readonly number[]): void {
  const detach = db.prepare<[number], number>(
    'DELETE FROM project_glossaries WHERE project_id = ? RETURNING glossary_id',
  );
  db.transaction(() => {
    for (const id of detach.pluck().all(projectId)) if (!ids.includes(id)) keepGlossary(db, id);
    for (const id of ids) attachGlossary(db, projectId, id);
  })();
}

/** Deletes the unedited copies of files that no project uses any more. The files are not touched. */
export function dropUnusedGlossaries(db: Database): void {
  db.exec(`
    DELETE FROM glossaries WHERE complete AND NOT kept AND id NOT IN (SELECT glossary_id FROM project_glossaries)
      AND NOT EXISTS (SELECT 1 FROM edited_sources WHERE glossary_id = glossaries.id)`);
}

export function hideGlossary(db: Database, id: number): void {
  db.transaction(() => {
    db.prepare('UPDATE glossaries SET complete = 0 WHERE id = ?').run(id);
    db.prepare('DELETE FROM project_glossaries WHERE glossary_id = ?').run(id);
  })();
}

/** Deletes a hidden glossary, in steps that do not block. */
export async function discardGlossary(db: Database, id: number): Promise<void> {
  const deleteSome = db.prepare(
    'DELETE FROM glossary_entries WHERE id IN (SELECT id FROM glossary_entries WHERE glossary_id = ? LIMIT ?)',
  );
  await deleteInSteps(db, () => deleteSome.run(id, ENTRIES_AT_ONCE).changes);
  db.prepare('DELETE FROM glossaries WHERE id = ?').run(id);
  await purgeLog(db);
}

/** Finishes off the imports and deletions that were under way when the app last stopped. */
export async function discardHiddenGlossaries(db: Database): Promise<void> {
  const hidden = db.prepare<[], number>('SELECT id FROM glossaries WHERE NOT complete');
  for (const id of hidden.pluck().all()) await discardGlossary(db, id);
}
