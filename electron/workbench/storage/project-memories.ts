import type { MemoryUse } from '../memory/views.ts';
import { cached, type Database } from './database.ts';

type Row = Omit<MemoryUse, 'writable'> & { readonly writable: number };

/** Its main memory, and then the further ones in order of priority. */
export function memoriesOf(db: Database, projectId: number): MemoryUse[] {
  const rows = cached(
    db,
    `SELECT m.id AS memoryId, m.name, m.id = p.memory_id OR writable AS writable, coalesce(penalty, 0) AS penalty
    FROM projects p CROSS JOIN memories m LEFT JOIN project_memories u ON u.project_id = p.id AND u.memory_id = m.id
    WHERE p.id = ? AND (m.id = p.memory_id OR u.memory_id NOT NULL) ORDER BY m.id <> p.memory_id, position`,
  ).all(projectId) as Row[];
  return rows.map((row) => ({ ...row, writable: row.writable === 1 }));
}

export function writeUses(db: Database, projectId: number, uses: readonly Omit<MemoryUse, 'name'>[]): void {
  db.prepare('DELETE FROM project_memories WHERE project_id = ?').run(projectId);
  const insert = db.prepare('INSERT INTO project_memories VALUES (?, ?, ?, ?, ?)');
  uses.forEach(({ memoryId, writable, penalty }, position) =>
    insert.run(projectId, memoryId, position, Number(writable), penalty),
  );
}

/** The projects that have it as a further memory. */
export function readersOf(db: Database, memoryId: number): { id: number; name: string; memoryId: number }[] {
  return db
    .prepare<[number], { id: number; name: string; memoryId: number }>(
      `SELECT id, name, p.memory_id AS memoryId FROM project_memories u JOIN projects p ON p.id = u.project_id
      WHERE u.memory_id = ? AND p.memory_id <> u.memory_id AND complete ORDER BY opened_at DESC`,
    )
    .all(memoryId);
}

const hasText = (memory: string): string => `EXISTS (
  SELECT 1 FROM memory_keys k CROSS JOIN memory_entries e ON e.id = k.entry_id
  WHERE k.memory_id = ${memory} AND source_key = text_key(x.text) AND source_text = x.text)`;

/** SQL: whether a memory of its project that has no penalty has the text of a row `s`. */
export const MATCHED = `EXISTS (
  SELECT 1 FROM texts x CROSS JOIN projects p ON p.id = x.project_id WHERE x.id = s.text_id AND (
    ${hasText('p.memory_id')} AND NOT EXISTS (
      SELECT 1 FROM project_memories WHERE project_id = p.id AND memory_id = p.memory_id AND penalty > 0)
    OR EXISTS (SELECT 1 FROM project_memories u WHERE project_id = p.id AND penalty = 0 AND ${hasText('u.memory_id')})))`;
