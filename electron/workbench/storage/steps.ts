import { cached, type Database } from './database.ts';

export type StepState = 'done' | 'undone' | 'past';

export interface StoredStep {
  readonly id: number;
  readonly name: string;
  readonly typingIn: number | null;
}

/** One that can be undone makes it too late to redo others. */
export function insertStep(
  db: Database,
  projectId: number,
  { name, typingIn }: Omit<StoredStep, 'id'>,
  state: StepState,
): number {
  if (state === 'done')
    cached(db, `UPDATE steps SET state = 'past' WHERE project_id = ? AND state = 'undone'`).run(projectId);
  const insert = cached(
    db,
    'INSERT INTO steps (project_id, name, state, typing_in, at) VALUES (?, ?, ?, ?, ?)',
  );
  return Number(insert.run(projectId, name, state, typingIn, Date.now()).lastInsertRowid);
}

/** The step that is next to be undone, or redone. */
export function nextStep(db: Database, projectId: number, state: 'done' | 'undone'): StoredStep | undefined {
  return cached(
    db,
    `SELECT id, name, typing_in AS typingIn FROM steps WHERE project_id = ? AND state = ?
    ORDER BY id ${state === 'done' ? 'DESC' : 'ASC'} LIMIT 1`,
  ).get(projectId, state) as StoredStep | undefined;
}

/** No typing goes into an earlier step after this. */
export function markStep(db: Database, id: number, state: StepState): void {
  db.prepare('UPDATE steps SET state = ? WHERE id = ?').run(state, id);
  db.prepare('UPDATE steps SET typing_in = NULL WHERE typing_in IS NOT NULL').run();
}

export function dateStep(db: Database, id: number): void {
  cached(db, 'UPDATE steps SET at = max(?, at + 1) WHERE id = ?').run(Date.now(), id);
}
