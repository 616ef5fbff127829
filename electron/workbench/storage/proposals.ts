import type { Translation } from '../../../native-engine/decode/translation.ts';
import type { Segment } from '../../formats/segment.ts';
import type { Database } from './database.ts';

/** Of larger memories only the newest are searched. */
const MOST_PAIRS = 100_000;

/** Each different source once, in reading order. */
export function projectSources(db: Database, projectId: number): string[] {
  return db
    .prepare<[number], string>('SELECT text FROM texts WHERE project_id = ? ORDER BY id')
    .pluck()
    .all(projectId);
}

/** Of all the project's memories. The `+` keeps SQLite to the order of the ids, so that it need not sort. */
export function recentPairs(db: Database, projectId: number): [source: string, target: string][] {
  return db
    .prepare<[object], [string, string]>(
      `SELECT source_text, target_text FROM memory_entries
      WHERE NOT repeats AND +memory_id IN (
        SELECT memory_id FROM projects WHERE id = :projectId
        UNION SELECT memory_id FROM project_memories WHERE project_id = :projectId
      ) ORDER BY id DESC LIMIT ${MOST_PAIRS}`,
    )
    .raw()
    .all({ projectId });
}

/** For each source that was confirmed, the newest machine translation of it. None is made after a confirm. */
export function suggestedAndConfirmed(
  db: Database,
  projectId: number,
): { source: string; suggested: Translation; target: Segment }[] {
  return db
    .prepare<[number], Record<'source' | 'translation' | 'target', string>>(
      `SELECT x.text AS source, t.translation, s.target, max(t.revision)
      FROM texts x JOIN translations t ON t.text_id = x.id JOIN segments s ON s.text_id = x.id
      WHERE x.project_id = ? AND s.status IN ('confirmed', 'reviewed') AND s.confirmed_at NOT NULL GROUP BY x.id`,
    )
    .all(projectId)
    .map(({ source, translation, target }) => ({
      source,
      suggested: JSON.parse(translation),
      target: JSON.parse(target),
    }));
}

export function dismissedSources(db: Database, projectId: number): string[] {
  return db
    .prepare<[number], string>('SELECT source FROM dismissed_proposals WHERE project_id = ?')
    .pluck()
    .all(projectId);
}

export function dismissSources(db: Database, projectId: number, sources: readonly string[]): void {
  db.prepare('INSERT OR IGNORE INTO dismissed_proposals SELECT ?, value FROM json_each(?)').run(
    projectId,
    JSON.stringify(sources),
  );
}

export function occursInProject(db: Database, projectId: number, text: string): boolean {
  return (
    db.prepare('SELECT 1 FROM texts WHERE project_id = ? AND instr(text, ?)').get(projectId, text) !==
    undefined
  );
}
