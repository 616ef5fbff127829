import type { Database } from './database.ts';

/** An SRX file. */
export interface RuleFile {
  readonly name: string;
  readonly content: Uint8Array;
}

export interface RuleFileView {
  readonly id: number;
  readonly name: string;
  /** The projects that use it. */
  readonly projectIds: readonly number[];
}

export function allRuleFiles(db: Database): RuleFileView[] {
  const users = db
    .prepare<[number], number>('SELECT project_id FROM project_rules WHERE rules_id = ?')
    .pluck();
  return db
    .prepare<[], { id: number; name: string }>('SELECT id, name FROM rule_files ORDER BY name COLLATE NOCASE')
    .all()
    .map((file) => ({ ...file, projectIds: users.all(file.id) }));
}

/** The same content is stored once. Another file of the same name is kept beside it, and numbered. */
export function putRuleFile(db: Database, { name, content }: RuleFile): number {
  const known = db
    .prepare<[Uint8Array], number>('SELECT id FROM rule_files WHERE content = ?')
    .pluck()
    .get(content);
  if (known !== undefined) return known;
  const taken = new Set(allRuleFiles(db).map((file) => file.name));
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${name} (${number})`;
  return Number(
    db.prepare('INSERT INTO rule_files (name, content) VALUES (?, ?)').run(free, content).lastInsertRowid,
  );
}

/** Refuses while a project uses it. */
export function deleteRuleFile(db: Database, id: number): void {
  const user = db
    .prepare<[number], string>(
      'SELECT name FROM projects JOIN project_rules ON project_id = id WHERE rules_id = ?',
    )
    .pluck()
    .get(id);
  if (user !== undefined)
    throw new Error(`“${user}” uses these rules. Give it others in its settings first.`);
  db.prepare('DELETE FROM rule_files WHERE id = ?').run(id);
}

/** Null stands for the built-in rules. */
export function setProjectRules(db: Database, projectId: number, rulesId: number | null): void {
  if (rulesId === null) {
    db.prepare('DELETE FROM project_rules WHERE project_id = ?').run(projectId);
    return;
  }
  const set = db.prepare('INSERT OR REPLACE INTO project_rules SELECT ?, id FROM rule_files WHERE id = ?');
  if (set.run(projectId, rulesId).changes === 0) throw new Error('Those sentence rules no longer exist.');
}

export function projectRules(db: Database, projectId: number): RuleFile | undefined {
  return db
    .prepare<[number], RuleFile>(
      'SELECT name, content FROM rule_files JOIN project_rules ON rules_id = id WHERE project_id = ?',
    )
    .get(projectId);
}
