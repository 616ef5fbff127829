import { appendFileSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate as breathe, setTimeout as sleep } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { causeOf } from '../cause.ts';
import { MIGRATIONS } from './migrations.ts';

export type Database = Sqlite.Database;

/** "Tlka", in the file's header. */
const APPLICATION_ID = 0x546c6b61;
/** How long to wait for another process, and how often to ask. */
const [PATIENCE_MS, RETRY_MS] = [5000, 50];

/** `text_key` is the hash by which a memory finds a text. */
function connect(path: string, options?: Sqlite.Options): Database {
  return new Sqlite(path, options).function('text_key', { deterministic: true }, (text) =>
    crc32(text as string),
  );
}

function versionOf(db: Database): number {
  return db.pragma('user_version', { simple: true }) as number;
}

function refuseForeign(db: Database, known: number): void {
  const isNew = db.prepare('SELECT 1 FROM sqlite_schema').get() === undefined;
  if (!isNew && db.pragma('application_id', { simple: true }) !== APPLICATION_ID)
    throw new Error('it is another program’s database.');
  if (versionOf(db) > known)
    throw new Error('it was saved by a newer version of Tulka. Install that version.');
}

/** All steps or none. Data that is about to be converted is first checked through. */
function migrate(db: Database, migrations: readonly string[]): void {
  const version = versionOf(db);
  if (version === migrations.length) return;
  if (db.pragma('quick_check', { simple: true }) !== 'ok')
    throw new Sqlite.SqliteError('quick_check failed', 'SQLITE_CORRUPT');
  // Rebuilding a table must not cascade into the tables that refer to it.
  db.pragma('foreign_keys = OFF');
  db.transaction(() => {
    for (const step of migrations.slice(version)) db.exec(step);
    db.pragma(`application_id = ${APPLICATION_ID}`);
    db.pragma(`user_version = ${migrations.length}`);
  })();
}

/** An error from SQLite in a translator's words. Any other error is returned as it is. */
export function explainStorageError(error: unknown, path: string): unknown {
  if (!(error instanceof Sqlite.SqliteError)) return error;
  const message = /^SQLITE_(CORRUPT|NOTADB)/.test(error.code)
    ? `${path} is damaged. Tulka has not replaced it. Restore it from a backup, or move it elsewhere to start afresh.`
    : `Your work cannot be saved in ${path}: ${error.message}.`;
  return new Error(message, { cause: error });
}

/** Opens or creates the database and brings it up to date. One that it cannot use is left as it is. */
export function openDatabase(path: string, migrations = MIGRATIONS): Database {
  let db: Database | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    // SQLite would make it readable by the computer's other users.
    appendFileSync(path, '', { mode: 0o600 });
    db = connect(path);
    refuseForeign(db, migrations.length);
    db.pragma('journal_mode = WAL');
    db.pragma('synchronous = FULL');
    // On macOS a plain fsync leaves data in the drive's cache.
    db.pragma('fullfsync = ON');
    db.pragma('secure_delete = ON');
    db.pragma('temp_store = MEMORY');
    migrate(db, migrations);
    db.pragma('foreign_keys = ON');
    return db;
  } catch (error) {
    db?.close();
    if (error instanceof Sqlite.SqliteError) throw explainStorageError(error, path);
    throw new Error(`${path} cannot be opened: ${causeOf(error)}`, { cause: error });
  }
}

const statements = new WeakMap<Database, Map<string, Sqlite.Statement>>();

/** For statements that run for each entry of an import, where preparing them would take most of the time. */
export function cached(db: Database, sql: string): Sqlite.Statement {
  const known = statements.get(db) ?? new Map<string, Sqlite.Statement>();
  // SQLite would compile the statement again for each new value of a bare parameter.
  const statement = known.get(sql) ?? db.prepare(sql.replace(/(?<== |LIMIT )(?=[?:])/g, '+'));
  statements.set(db, known.set(sql, statement));
  return statement;
}

/** An empty database that never touches the disk. */
export function scratchDatabase(): Database {
  const db = connect(':memory:');
  migrate(db, MIGRATIONS);
  return db;
}

/** For another process. The caller closes it. */
export function openToRead(path: string): Database {
  return connect(path, { readonly: true });
}

/** Reads, from another process, the data as it is at one moment. */
export function readSnapshot<T>(path: string, read: (db: Database) => T): T {
  const db = openToRead(path);
  try {
    return db.transaction(() => read(db))();
  } catch (error) {
    throw explainStorageError(error, path);
  } finally {
    db.close();
  }
}

/** A transaction that does not wait for the disk, for what a power cut may take. All other writes wait. */
export function writeLightly<T>(db: Database, write: () => T): T {
  db.pragma('synchronous = NORMAL');
  try {
    return db.transaction(write)();
  } finally {
    db.pragma('synchronous = FULL');
  }
}

/** Repeats a light write, with pauses between, until it finds nothing more to delete. */
export async function deleteInSteps(db: Database, deleteSome: () => number | boolean): Promise<void> {
  while (writeLightly(db, deleteSome)) await breathe();
}

/**
 * Empties the write-ahead log, which would otherwise go on holding deleted text. A process that is reading keeps it
 * in use, and SQLite's own wait for that would block. After a long read, the next purge or closing empties it.
 */
export async function purgeLog(db: Database): Promise<void> {
  for (let waited = 0; db.open && waited < PATIENCE_MS; waited += RETRY_MS) {
    db.pragma('busy_timeout = 0');
    try {
      if (!db.pragma('wal_checkpoint(TRUNCATE)', { simple: true })) return;
    } finally {
      db.pragma(`busy_timeout = ${PATIENCE_MS}`);
    }
    await sleep(RETRY_MS);
  }
}
