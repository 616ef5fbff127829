import { linkSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { readDocument } from '../../../../electron/workbench/documents/read.ts';
import { scratch } from '../../../support/scratch.ts';
import { bench, file, xliff } from '../harness.ts';

const unitsIn = async (path) => (await readDocument(path, readFileSync(path))).units;

test('suggestions are exported only when asked for, and stay suggestions', async () => {
  const { api, open, addModel, idle, exported } = await bench();
  const source = file('a.txt', 'One thing.  Two things. The house is red.\n');
  const { documentId, ids } = await open(source);
  await api.confirmSegment({ segmentId: ids[0], target: ['Eins.'] });
  await api.saveSegment({ segmentId: ids[1], target: ['Zwei.'] });
  const path = join(dirname(source), 'a.de.txt');
  const summary = { confirmed: 1, drafts: 1, suggested: 0, empty: 1 };
  expect(await api.summariseExport({ documentId })).toEqual({ ...summary, path, commented: [] });

  await addModel();
  await idle();
  const suggested = { ...summary, suggested: 1, empty: 0 };
  expect(await api.summariseExport({ documentId })).toEqual({ ...suggested, path, commented: [] });
  expect(await exported(documentId, 'a.txt', 'suggestions')).toMatchObject({
    text: 'Eins.  Zwei. Das Haus ist rot.\n',
    summary: suggested,
  });
  expect(await exported(documentId, 'a.txt')).toMatchObject({
    text: 'Eins.  Zwei. The house is red.\n',
    summary,
  });
});

test('a bilingual file keeps untouched units as they were, and gets suggestions as drafts', async () => {
  const { api, open, addModel, exported } = await bench();
  const untouched = `<trans-unit id='1'><source>One. Two.</source><target state="x-theirs" >Eins&#46; Zwei.</target></trans-unit>`;
  const content = xliff(`${untouched}
    <trans-unit id="2"><source>The house</source></trans-unit>
    <trans-unit id="3"><source>Three</source><target state="final">Falsch</target></trans-unit>`);
  const { documentId, ids } = await open(file('a.xlf', content));
  expect((await exported(documentId, 'a.xlf')).text).toBe(content);

  await api.saveSegment({ segmentId: ids[2], target: [] });
  const cleared = await exported(documentId, 'a.xlf');
  expect(cleared.text).not.toContain('Falsch');
  expect(cleared.text).toContain('<trans-unit id="2"><source>The house</source></trans-unit>');

  await api.confirmSegment({ segmentId: ids[2], target: ['Drei'] });
  await api.closeProject();
  await addModel();
  const { path, text } = await exported(documentId, 'a.xlf', 'suggestions');
  expect(text).toContain(untouched);
  expect((await unitsIn(path)).slice(1)).toMatchObject([
    { target: ['Das Haus'], state: 'draft' },
    { target: ['Drei'], state: 'confirmed' },
  ]);
});

test('no source file of any project is overwritten, by whatever name', async () => {
  const { api, open } = await bench();
  const sources = [file('a.txt', 'One.'), file('b.txt', 'Two.')];
  await open(sources[1]);
  const { documentId } = await open(sources[0]);
  const [soft, hard] = [join(scratch(), 'soft.txt'), join(scratch(), 'hard.txt')];
  symlinkSync(sources[0], soft);
  linkSync(sources[0], hard);
  for (const path of [...sources, soft, hard]) {
    await expect(api.exportDocument({ documentId, path, rest: 'source' })).rejects.toThrow(
      'is a source file',
    );
  }
});

test('an export that cannot be saved says why and leaves nothing behind', async () => {
  const { api, open, done } = await bench();
  const { documentId } = await open(file('a.txt', 'One.'));
  const folder = scratch();
  const exportTo = (path) => done(api.exportDocument({ documentId, path, rest: 'source' }));
  await expect(exportTo(join(folder, 'missing', 'b.txt'))).rejects.toThrow(
    'b.txt cannot be saved: there is no such file or folder.',
  );
  await expect(exportTo(folder)).rejects.toThrow('not an ordinary file');
  await exportTo(join(folder, 'b.txt'));
  await exportTo(join(folder, 'b.txt'));
  expect(readdirSync(folder)).toEqual(['b.txt']);
});

test('export refuses when the filter no longer reads the stored units', async () => {
  const { open, exported, home } = await bench();
  const { documentId } = await open(file('a.txt', 'One.\n\nTwo.'));
  const db = new Sqlite(join(home, 'tulka.db'));
  db.prepare('UPDATE originals SET bytes = ?').run(Buffer.from('Zero.\n\nOne.\n\nTwo.'));
  db.close();
  await expect(exported(documentId, 'a.txt')).rejects.toThrow(/^a\.txt was not exported/);
});
