import type { LanguagePair } from '../../../native-engine/text/languages.ts';
import type { Progress, ProjectView } from '../views.ts';
import type { Database } from './database.ts';
import { documentViews } from './documents.ts';
import { attachedGlossaries } from './glossaries.ts';
import { getMemory, insertMemory } from './memories.ts';

export interface Project extends Omit<ProjectView, 'memory' | 'documents' | 'glossaries' | 'progress'> {
  readonly memoryId: number;
}

type Switches = Pick<Project, 'suggestions' | 'learning'>;
type Row = Omit<Project, keyof Switches> & Record<keyof Switches, number>;

const PROJECTS = `
  SELECT id, name, source_language AS "from", target_language AS "to", model, opened_at AS openedAt,
    memory_id AS memoryId, suggestions, learning
  FROM projects WHERE complete`;

const fromRow = (row: Row): Project => ({
  ...row,
  suggestions: row.suggestions === 1,
  learning: row.learning === 1,
});

/** Whether models may be trained on what the project confirms. */
export function teaches({ suggestions, learning }: Switches): boolean {
  return suggestions && learning;
}

/** Most recently opened first. */
export function allProjects(db: Database): Project[] {
  return db.prepare<[], Row>(`${PROJECTS} ORDER BY opened_at DESC, id DESC`).all().map(fromRow);
}

export function projectsWritingTo(db: Database, memoryId: number): Project[] {
  return allProjects(db).filter((project) => project.memoryId === memoryId);
}

export function getProject(db: Database, id: number): Project {
  const project = db.prepare<[number], Row>(`${PROJECTS} AND id = ?`).get(id);
  if (!project) throw new Error('That project no longer exists.');
  return fromRow(project);
}

export function projectView(db: Database, { memoryId, ...project }: Project): ProjectView {
  const memory = getMemory(db, memoryId);
  const documents = documentViews(db, project.id);
  const total = (count: keyof Progress): number =>
    documents.reduce((sum, { progress }) => sum + progress[count], 0);
  return {
    ...project,
    memory: { id: memoryId, name: memory.name, own: memory.ownerId === project.id },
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

/** The project and its new memory stay hidden until `showImport`. */
export function insertProject(
  db: Database,
  name: string,
  { from, to, suggestions, learning }: LanguagePair & Switches,
): number {
  const insert = db.prepare(`
    INSERT INTO projects (name, source_language, target_language, memory_id, suggestions, learning, created_at, opened_at)
    VALUES (:name, :from, :to, :memoryId, :suggestions, :learning, :now, :now)`);
  return db.transaction(() => {
    const memoryId = insertMemory(db, name, { from, to });
    const switches = { suggestions: Number(suggestions), learning: Number(learning) };
    const id = Number(insert.run({ name, from, to, memoryId, ...switches, now: Date.now() }).lastInsertRowid);
    db.prepare('UPDATE memories SET owner_id = ?, complete = 0 WHERE id = ?').run(id, memoryId);
    return id;
  })();
}

/** Shows a project and its new documents, all at once. */
export function showImport(db: Database, projectId: number, documentIds: readonly number[]): void {
  db.transaction(() => {
    db.prepare('UPDATE projects SET complete = 1 WHERE id = ?').run(projectId);
    db.prepare(
      'UPDATE memories SET complete = 1 WHERE id = (SELECT memory_id FROM projects WHERE id = ?)',
    ).run(projectId);
    for (const id of documentIds) db.prepare('UPDATE documents SET complete = 1 WHERE id = ?').run(id);
  })();
}

export function updateProject(db: Database, id: number, changes: Partial<Project>): void {
  const project = { ...getProject(db, id), ...changes };
  db.prepare(
    `UPDATE projects SET name = :name, model = :model, opened_at = :openedAt, memory_id = :memoryId,
      suggestions = :suggestions, learning = :learning WHERE id = :id`,
  ).run({ ...project, suggestions: Number(project.suggestions), learning: Number(project.learning) });
}
