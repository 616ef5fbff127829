import type { LanguagePair } from '../../../native-engine/text/languages.ts';
import type { Progress, ProjectView } from '../views.ts';
import type { Database } from './database.ts';
import { documentViews } from './documents.ts';
import { attachedGlossaries } from './glossaries.ts';

export type Project = Pick<ProjectView, 'id' | 'name' | 'from' | 'to' | 'model' | 'openedAt'>;

const PROJECTS = `
  SELECT id, name, source_language AS "from", target_language AS "to", model, opened_at AS openedAt
  FROM projects WHERE complete`;

/** Most recently opened first. */
export function allProjects(db: Database): Project[] {
  return db.prepare<[], Project>(`${PROJECTS} ORDER BY opened_at DESC, id DESC`).all();
}

export function getProject(db: Database, id: number): Project {
  const project = db.prepare<[number], Project>(`${PROJECTS} AND id = ?`).get(id);
  if (!project) throw new Error('That project no longer exists.');
  return project;
}

export function projectView(db: Database, project: Project): ProjectView {
  const documents = documentViews(db, project.id);
  const total = (count: keyof Progress): number =>
    documents.reduce((sum, { progress }) => sum + progress[count], 0);
  return {
    ...project,
    documents,
    glossaries: attachedGlossaries(db, project.id),
    progress: {
      segments: total('segments'),
      confirmed: total('confirmed'),
      drafts: total('drafts'),
      words: total('words'),
      confirmedWords: total('confirmedWords'),
    },
  };
}

/** The project stays hidden until `showImport`. */
export function insertProject(db: Database, name: string, { from, to }: LanguagePair): number {
  const insert = db.prepare(`
    INSERT INTO projects (name, source_language, target_language, created_at, opened_at)
    VALUES (:name, :from, :to, :now, :now)`);
  return Number(insert.run({ name, from, to, now: Date.now() }).lastInsertRowid);
}

/** Shows a project and its new documents, all at once. */
export function showImport(db: Database, projectId: number, documentIds: readonly number[]): void {
  db.transaction(() => {
    db.prepare('UPDATE projects SET complete = 1 WHERE id = ?').run(projectId);
    for (const id of documentIds) db.prepare('UPDATE documents SET complete = 1 WHERE id = ?').run(id);
  })();
}

export function updateProject(db: Database, id: number, changes: Partial<Project>): void {
  db.prepare('UPDATE projects SET name = :name, model = :model, opened_at = :openedAt WHERE id = :id').run({
    ...getProject(db, id),
    ...changes,
  });
}
