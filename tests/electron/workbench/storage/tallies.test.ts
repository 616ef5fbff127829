import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { openDatabase } from '../../../../electron/workbench/storage/database.ts';
import { documentProgress, isDone, segmentsOf } from '../../../../electron/workbench/storage/segments.ts';
import { scratch } from '../../../support/scratch.ts';

test('the documents of version 1 keep their progress', () => {
  const path = join(scratch(), 'tulka.db');
  new Sqlite(path).exec(readFileSync(join(import.meta.dirname, 'version-1.sql'), 'utf8')).close();
  const db = openDatabase(path);
  const ids = db.prepare('SELECT id FROM documents').pluck().all();
  expect(ids).not.toEqual([]);
  for (const id of ids) {
    const segments = segmentsOf(db, id);
    expect(documentProgress(db, id)).toMatchObject({
      segments: segments.length,
      confirmed: segments.filter(({ status, locked }) => isDone(status) || locked).length,
      drafts: segments.filter(({ status, locked }) => status === 'draft' && !locked).length,
    });
  }
  db.close();
});
