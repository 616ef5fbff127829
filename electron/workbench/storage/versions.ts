import type { LanguagePair } from '../../../native-engine/text/languages.ts';
import type { RetrainingReport, RetrainingState, RetrainingView, Weights } from '../learning/views.ts';
import type { Database } from './database.ts';
import { lastEntryId } from './entries.ts';
import { revise } from './memories.ts';

/** The columns are described in the schema. */
export interface Version extends LanguagePair {
  readonly id: number;
  readonly memoryId: number;
  readonly modelKey: string;
  readonly modelName: string;
  readonly state: 'active' | 'kept' | RetrainingView['state'];
  readonly cause: string | null;
  readonly weights: Weights | null;
  readonly rebuild: 0 | 1;
  readonly standIn: 0 | 1;
  readonly learnsAfter: number;
  readonly importsUntil: number;
  readonly activeUntil: number | null;
  readonly heldOut: readonly number[];
  readonly progress: RetrainingState | null;
  readonly report: RetrainingReport | null;
  readonly createdAt: number;
}

/** A version whose retraining is not done. */
export type Unfinished = Version & Pick<RetrainingView, 'state' | 'weights'>;

type Row = Omit<Version, 'heldOut' | 'progress' | 'report'> & { readonly heldOut: string } & Record<
    'progress' | 'report',
    string | null
  >;

function select(db: Database, where: string, ...values: (string | number)[]): Version[] {
  return db
    .prepare<unknown[], Row>(
      `SELECT v.id, memory_id AS memoryId, model_key AS modelKey, model_name AS modelName, state, cause, weights,
        rebuild, stand_in AS standIn, learns_after AS learnsAfter, imports_until AS importsUntil,
        active_until AS activeUntil, held_out AS heldOut, progress, report, v.created_at AS createdAt,
        source_language AS "from", target_language AS "to"
      FROM versions v JOIN memories m ON m.id = memory_id WHERE ${where} ORDER BY v.id DESC`,
    )
    .all(...values)
    .map((row) => ({
      ...row,
      heldOut: JSON.parse(row.heldOut),
      progress: JSON.parse(row.progress ?? 'null'),
      report: JSON.parse(row.report ?? 'null'),
    }));
}

const FINISHED = `state IN ('active', 'kept')`;

/** The newest first. */
export function finishedVersions(db: Database, memoryId: number): Version[] {
  return select(db, `${FINISHED} AND memory_id = ?`, memoryId);
}

export function getVersion(db: Database, id: number): Version {
  const [version] = select(db, 'v.id = ?', id);
  if (!version) throw new Error('That version no longer exists.');
  return version;
}

export function activeVersion(db: Database, memoryId: number, modelKey: string): Version | undefined {
  return select(db, `state = 'active' AND memory_id = ? AND model_key = ?`, memoryId, modelKey).at(0);
}

export function unfinishedVersion(db: Database, memoryId: number): Unfinished | undefined {
  return select(db, `NOT ${FINISHED} AND memory_id = ?`, memoryId).at(0) as Unfinished | undefined;
}

export function allVersions(db: Database): Version[] {
  return select(db, '1');
}

export function insertVersion(
  db: Database,
  version: Pick<Version, 'memoryId' | 'modelKey' | 'modelName' | 'state'> &
    Partial<Pick<Version, 'weights' | 'rebuild' | 'standIn' | 'learnsAfter'>>,
): Version {
  const { lastInsertRowid } = db
    .prepare(
      `INSERT INTO versions (memory_id, model_key, model_name, state, weights, rebuild, stand_in, learns_after, created_at)
      VALUES (:memoryId, :modelKey, :modelName, :state, :weights, :rebuild, :standIn, :learnsAfter, :now)`,
    )
    .run({ weights: null, rebuild: 0, standIn: 0, learnsAfter: 0, ...version, now: Date.now() });
  return getVersion(db, Number(lastInsertRowid));
}

export function updateVersion(db: Database, id: number, changes: Partial<Version>): void {
  const version = { ...getVersion(db, id), ...changes };
  db.prepare(
    `UPDATE versions SET state = :state, cause = :cause, stand_in = :standIn, learns_after = :learnsAfter,
      imports_until = :importsUntil, active_until = :activeUntil, held_out = :heldOut,
      progress = :progress, report = :report
    WHERE id = :id`,
  ).run({
    ...version,
    heldOut: JSON.stringify(version.heldOut),
    progress: version.progress && JSON.stringify(version.progress),
    report: version.report && JSON.stringify(version.report),
  });
}

/** The one that was active is kept. */
export function activate(db: Database, { id, memoryId, modelKey }: Version): void {
  db.transaction(() => {
    const previous = activeVersion(db, memoryId, modelKey);
    if (previous)
      updateVersion(db, previous.id, { state: 'kept', standIn: 0, activeUntil: lastEntryId(db, memoryId) });
    updateVersion(db, id, { state: 'active', activeUntil: null });
    revise(db, memoryId);
  })();
}

/** `sweepVersions` deletes its files. */
export function dropVersion(db: Database, id: number): void {
  db.prepare('DELETE FROM versions WHERE id = ?').run(id);
}
