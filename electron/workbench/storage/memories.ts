import type { LanguagePair } from '../../../native-engine/text/languages.ts';
import { cached, type Database } from './database.ts';

export interface Memory extends LanguagePair {
  readonly id: number;
  readonly name: string;
  readonly ownerId: number | null;
  readonly revision: number;
  readonly retrained: 0 | 1;
}

const MEMORIES = `
  SELECT id, name, source_language AS "from", target_language AS "to", owner_id AS ownerId, revision, retrained
  FROM memories WHERE complete`;

/** The newest first. */
export function allMemories(db: Database): Memory[] {
  return db.prepare<[], Memory>(`${MEMORIES} ORDER BY id DESC`).all();
}

export function getMemory(db: Database, id: number): Memory {
  const memory = db.prepare<[number], Memory>(`${MEMORIES} AND id = ?`).get(id);
  if (!memory) throw new Error('That memory no longer exists.');
  return memory;
}

export function insertMemory(db: Database, name: string, { from, to }: LanguagePair): number {
  const insert = db.prepare(`
    INSERT INTO memories (name, source_language, target_language, complete, created_at) VALUES (?, ?, ?, 1, ?)`);
  return Number(insert.run(name, from, to, Date.now()).lastInsertRowid);
}

export function updateMemory(
  db: Database,
  id: number,
  changes: Partial<Pick<Memory, 'name' | 'ownerId' | 'retrained'>>,
): void {
  db.prepare(
    'UPDATE memories SET name = :name, owner_id = :ownerId, retrained = :retrained WHERE id = :id',
  ).run({
    ...getMemory(db, id),
    ...changes,
  });
}

/** A memory, and the main memories of the projects that use it too. Machine output is filed under the latter. */
const INFLUENCED = `(
  SELECT :id UNION SELECT p.memory_id FROM project_memories u JOIN projects p ON p.id = u.project_id WHERE u.memory_id = :id)`;

/** Makes every translation that the memory has guided stale. */
export function revise(db: Database, id: number): void {
  cached(db, `UPDATE memories SET revision = revision + 1 WHERE id IN ${INFLUENCED}`).run({ id });
}

/** Deletes all machine output that the memory has had a part in, since it may repeat deleted text. */
export function clearInfluence(db: Database, id: number): void {
  for (const sql of [
    `UPDATE memories SET revision = revision + 1, cleared = revision + 1 WHERE id IN ${INFLUENCED}`,
    `DELETE FROM translations WHERE memory_id IN ${INFLUENCED} AND revision > 0`,
    `UPDATE memory_entries INDEXED BY entries_suggested SET suggested = NULL, suggested_by = NULL
      WHERE memory_id IN ${INFLUENCED} AND suggested NOT NULL`,
    `UPDATE versions SET report = json_set(report, '$.examples', json('[]')) WHERE memory_id IN ${INFLUENCED}`,
  ])
    db.prepare(sql).run({ id });
}

/** The first step of deleting a memory. `discardHiddenMemories` does the rest. */
export function hideMemory(db: Database, id: number): void {
  clearInfluence(db, id);
  db.prepare('UPDATE memories SET complete = 0 WHERE id = ?').run(id);
  db.prepare('DELETE FROM project_memories WHERE memory_id = ?').run(id);
  db.prepare('DELETE FROM versions WHERE memory_id = ?').run(id);
}
