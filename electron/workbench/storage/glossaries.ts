import type { LanguagePair } from '../../../native-engine/text/languages.ts';
import type { GlossaryEntryView, GlossaryView } from '../views.ts';
import type { Database } from './database.ts';

export interface GlossaryFile extends LanguagePair {
  readonly name: string;
  readonly path: string;
}

const VIEWS = `
  SELECT id, name, path, (SELECT count(*) FROM glossary_entries WHERE glossary_id = g.id) AS entries
  FROM glossaries g`;

export function glossaryView(db: Database, id: number): GlossaryView {
  return db.prepare(`${VIEWS} WHERE id = ?`).get(id) as GlossaryView;
}

/** The first has priority. */
export function attachedGlossaries(db: Database, projectId: number): GlossaryView[] {
  return db
    .prepare<[number], GlossaryView>(
      `${VIEWS} JOIN project_glossaries ON id = glossary_id WHERE project_id = ? ORDER BY position`,
    )
    .all(projectId);
}

export function getGlossaryFile(db: Database, id: number): GlossaryFile {
  const file = db
    .prepare<[number], GlossaryFile>(
      'SELECT name, path, source_language AS "from", target_language AS "to" FROM glossaries WHERE id = ?',
    )
    .get(id);
  if (!file) throw new Error('That glossary has been removed.');
  return file;
}

export function projectsUsing(db: Database, glossaryId: number): number[] {
  return db
    .prepare<[number], number>(
      'SELECT id FROM projects JOIN project_glossaries ON id = project_id WHERE complete AND glossary_id = ?',
    )
    .pluck()
    .all(glossaryId);
}

interface EntryRow {
  readonly source: string;
  readonly equivalents: string;
  readonly sourceForms: string | null;
  readonly targetForms: string | null;
  readonly note: string | null;
}

/** By default all of them. */
export function entriesOf(db: Database, glossaryId: number, start = 0, count = -1): GlossaryEntryView[] {
  return db
    .prepare<number[], EntryRow>(
      `SELECT source, equivalents, source_forms AS sourceForms, target_forms AS targetForms, note
      FROM glossary_entries WHERE glossary_id = ? ORDER BY id LIMIT ? OFFSET ?`,
    )
    .all(glossaryId, count, start)
    .map(({ source, equivalents, sourceForms, targetForms, note }) => ({
      source,
      equivalents: JSON.parse(equivalents),
      ...(sourceForms !== null && { sourceForms: JSON.parse(sourceForms) }),
      ...(targetForms !== null && { targetForms: JSON.parse(targetForms) }),
      ...(note !== null && { note }),
    }));
}

/** Every entry of a project's glossaries, in order of priority. */
export function projectEntries(db: Database, projectId: number): GlossaryEntryView[] {
  return attachedGlossaries(db, projectId).flatMap(({ id }) => entriesOf(db, id));
}

export function replaceEntries(
  db: Database,
  glossaryId: number,
  entries: readonly GlossaryEntryView[],
): void {
  const insert = db.prepare(`
    INSERT INTO glossary_entries (glossary_id, source, equivalents, source_forms, target_forms, note)
    VALUES (?, ?, ?, ?, ?, ?)`);
  db.transaction(() => {
    db.prepare('UPDATE glossaries SET loaded_at = ? WHERE id = ?').run(Date.now(), glossaryId);
    db.prepare('DELETE FROM glossary_entries WHERE glossary_id = ?').run(glossaryId);
    for (const { source, equivalents, sourceForms, targetForms, note } of entries) {
      const lists = [equivalents, sourceForms, targetForms].map((list) =>
        list ? JSON.stringify(list) : null,
      );
      insert.run(glossaryId, source, ...lists, note ?? null);
    }
  })();
}

/** Projects that load the same file for the same pair share one glossary. Returns its id. */
export function attachGlossary(
  db: Database,
  projectId: number,
  file: GlossaryFile,
  entries: readonly GlossaryEntryView[],
): number {
  const find = db.prepare<[GlossaryFile], number>(
    'SELECT id FROM glossaries WHERE path = :path AND source_language = :from AND target_language = :to',
  );
  const insert = db.prepare(`
    INSERT INTO glossaries (name, path, source_language, target_language, loaded_at)
    VALUES (:name, :path, :from, :to, 0)`);
  const attach = db.prepare(`
    INSERT OR IGNORE INTO project_glossaries
    SELECT :projectId, :id, coalesce(max(position) + 1, 0) FROM project_glossaries WHERE project_id = :projectId`);
  return db.transaction(() => {
    const id = find.pluck().get(file) ?? Number(insert.run(file).lastInsertRowid);
    replaceEntries(db, id, entries);
    attach.run({ projectId, id });
    return id;
  })();
}

/** A glossary is kept only as long as a project uses it. Its file is not touched. */
export function dropUnusedGlossaries(db: Database): void {
  db.exec('DELETE FROM glossaries WHERE id NOT IN (SELECT glossary_id FROM project_glossaries)');
}

export function detachGlossary(db: Database, projectId: number, glossaryId: number): void {
  db.transaction(() => {
    db.prepare('DELETE FROM project_glossaries WHERE project_id = ? AND glossary_id = ?').run(
      projectId,
      glossaryId,
    );
    dropUnusedGlossaries(db);
  })();
}
