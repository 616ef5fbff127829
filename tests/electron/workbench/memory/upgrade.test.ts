import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { scratch } from '../../../support/scratch.ts';
import { bench } from '../harness.ts';

test('entries of version 1 keep all that they had, can be found, and their ids are not used again', async () => {
  const home = scratch();
  const db = new Sqlite(join(home, 'tulka.db'));
  db.exec(readFileSync(join(import.meta.dirname, '../storage/version-1.sql'), 'utf8'));
  const insert = db.prepare(`
    INSERT INTO memory_entries (memory_id, corrects, origin, source, target, source_text, target_text, author, approved_at)
    VALUES (2, 0, 'imported', json_array(:text || ' '), json_array(:text), :text, :text, 'earlier', 1000)`);
  db.transaction(() => {
    for (let n = 3; n <= 300; n++) insert.run({ text: `Part "${n}"` });
  })();
  db.exec('DELETE FROM memory_entries WHERE id = 300');
  db.close();

  const { api, entries } = await bench({ home });
  expect(await entries(2)).toHaveLength(299);
  expect(await entries(2, '"123"')).toMatchObject([
    {
      id: 123,
      source: ['Part "123" '],
      target: ['Part "123"'],
      origin: 'imported',
      author: 'earlier',
      approvedAt: 1000,
    },
  ]);
  const [house] = await entries(2, 'haus');
  expect(house).toMatchObject({ origin: 'confirmed', previous: '', target: { 1: { kind: 'open', id: 1 } } });
  await api.editMemoryEntry({ memoryId: 2, entryId: house.id, source: house.source, target: ['Ein Heim'] });
  expect(await entries(2, 'heim')).toMatchObject([{ id: 301 }]);
});
