import { readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import {
  openDatabase,
  openToRead,
  purgeLog,
  writeLightly,
} from '../../../../electron/workbench/storage/database.ts';
import { MIGRATIONS } from '../../../../electron/workbench/storage/migrations.ts';
import { openWorkbench } from '../../../../electron/workbench/workbench.ts';
import { scratch } from '../../../support/scratch.ts';
import { bench, RESOURCES, sourcesIn } from '../harness.ts';

function run(path, sql) {
  const db = new Sqlite(path);
  db.exec(sql);
  db.close();
}

/** A data folder as the first release left it. */
function versionOne() {
  const home = scratch();
  const path = join(home, 'tulka.db');
  run(path, readFileSync(join(import.meta.dirname, 'version-1.sql'), 'utf8'));
  return { home, path };
}

test('data of version 1 opens, can be edited and exports', async () => {
  const { api, exported } = await bench({ home: versionOne().home, resources: RESOURCES });
  const [{ id: projectId }, ...others] = await api.listProjects();
  expect(others).toEqual([]);
  expect(await api.getLastProject()).toBe(projectId);
  expect((await api.getSettings()).theme).toBe('dark');
  const { project, cursor } = await api.openProject({ projectId });
  const [docx, xliff, text] = project.documents.map(({ id }) => id);
  expect(cursor).toMatchObject({ documentId: docx, index: 1 });
  expect(await api.findGlossaryHits({ segmentId: cursor.segmentId })).toMatchObject([
    { equivalents: ['Hameln'] },
  ]);
  expect(await api.listSegments({ documentId: xliff, start: 0, count: 9 })).toMatchObject([
    { target: ['Speichern'], status: 'confirmed', origin: 'imported', note: 'A button' },
    { locked: true },
    { target: ['Öffnen'], status: 'draft', origin: 'typed' },
  ]);

  const [first] = await api.listSegments({ documentId: docx, start: 0, count: 1 });
  expect(await api.findMatches({ segmentId: first.id })).toMatchObject([{ percent: 101 }]);

  await api.confirmSegment({ segmentId: cursor.segmentId, target: ['Es steht in Hameln.'] });
  expect(await sourcesIn((await exported(docx, 'a.docx')).path)).toEqual([
    'Das <1>Haus</1> ist rot.',
    'Es steht in Hameln.',
  ]);
  expect((await exported(xliff, 'a.xlf')).text).toContain('>Öffnen</target>');
  expect((await exported(text, 'a.txt')).text).toBe('Guten Morgen. Sign here.\r\n');
});

test('the released steps still make the schema that version 1 has', () => {
  const schema = (path) => {
    const db = openDatabase(path);
    const rows = db.prepare('SELECT name, sql FROM sqlite_schema ORDER BY name').all();
    db.close();
    return rows;
  };
  expect(schema(join(scratch(), 'new.db'))).toEqual(schema(versionOne().path));
});

test('a migration is applied whole or not at all', () => {
  const { path } = versionOne();
  const added = [...MIGRATIONS, 'CREATE TABLE later (id INTEGER)'];
  expect(() => openDatabase(path, [...added, 'DROP TABLE absent'])).toThrow(path);
  const db = openDatabase(path, added);
  expect(db.pragma('user_version', { simple: true })).toBe(added.length);
  expect(db.prepare('SELECT count(*) FROM documents').pluck().get()).toBe(3);
  db.close();
});

test.skipIf(process.platform === 'win32')('other users cannot read the database or its log', () => {
  const path = join(scratch(), 'tulka.db');
  const db = openDatabase(path);
  expect([path, `${path}-wal`].map((name) => statSync(name).mode & 0o077)).toEqual([0, 0]);
  db.close();
});

test('writes wait for the disk, also after a light one has failed', () => {
  const db = openDatabase(join(scratch(), 'tulka.db'));
  expect(() => writeLightly(db, () => db.exec('DROP TABLE absent'))).toThrow();
  expect(db.pragma('synchronous', { simple: true })).toBe(2);
  db.close();
});

test.each([
  ['from a newer release', (path) => run(path, 'PRAGMA user_version = 999'), 'newer version of Tulka'],
  ['of another program', (path) => run(path, 'PRAGMA application_id = 0'), 'another program'],
  ['that is no database', (path) => writeFileSync(path, 'Dear client, '.repeat(99)), 'is damaged'],
  ['cut short', (path) => truncateSync(path, 10_000), 'is damaged'],
])('a file %s is refused and left untouched', async (_, spoil, message) => {
  const { home, path } = versionOne();
  spoil(path);
  const before = readFileSync(path);
  await expect(openWorkbench({ home, resources: RESOURCES })).rejects.toThrow(
    new RegExp(`tulka\\.db.*${message}`),
  );
  expect(readFileSync(path).equals(before)).toBe(true);
});

test('emptying the log waits for a reader without holding up other work', async () => {
  const path = join(scratch(), 'tulka.db');
  const [db, reader] = [openDatabase(path), openToRead(path)];
  reader.exec('BEGIN; SELECT * FROM settings');
  db.exec(`INSERT INTO settings VALUES ('zebra', '1'); DELETE FROM settings`);
  const purged = purgeLog(db);
  reader.close();
  await purged;
  expect(statSync(`${path}-wal`).size).toBe(0);
  db.close();
});
