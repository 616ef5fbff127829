import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { plainText } from '../../../../electron/formats/segment.ts';
import { partOf } from '../../../support/docx.ts';
import { scratch } from '../../../support/scratch.ts';
import { bench, file } from '../harness.ts';

const states = async (api, documentId: number) =>
  (await api.listSegments({ documentId, start: 0, count: 99 })).map(({ target, status, origin, locked }) =>
    [plainText(target), status, origin, locked && 'locked'].filter(Boolean).join(' '),
  );

test('a project is analysed, and pre-translated around the work that it has', async () => {
  const { api, open, done, confirm, addModel } = await bench();
  const lines = ['We wait for the train today.', 'The house is red.', 'The house is red.'];
  const { projectId, project, ids } = await open(
    file('a.txt', lines.join('\n\n')),
    file('=b.txt', [lines[0], 'We wait for the bus today.', lines[1]].join('\n\n')),
  );
  const [first, second] = project.documents.map(({ id }) => id);
  await confirm(ids[0], 'Wir warten.');
  await api.changeSelection({
    projectId,
    selection: [{ documentId: second, indexes: [0] }],
    change: 'Clear',
  });
  await api.saveSegment({ segmentId: ids[2], target: ['Meins'] });

  const { counts } = (await done(api.analyseProject({ projectId }))).analysis;
  const words = counts.map(({ bands }) =>
    Object.entries(bands).flatMap(([band, { words }]) => (words ? `${band} ${words}` : [])),
  );
  expect(words.slice(1)).toEqual([
    ['context 6', 'repeated 4', 'none 4'],
    ['exact 6', 'repeatedAcross 4', 'from85 6'],
  ]);
  const [csv, xlsx] = ['quote.csv', 'quote.xlsx'].map((name) => join(scratch(), name));
  for (const path of [csv, xlsx]) await api.exportAnalysis({ projectId, counts, path });
  expect(readFileSync(csv, 'utf8')).toContain("'=b.txt,Total,3,16,58,,6.6");
  expect(partOf(readFileSync(xlsx), 'xl/worksheets/sheet1.xml')).toMatch(/<t>=b\.txt<\/t>.*<v>6\.6<\/v>/s);

  await addModel();
  const choices = { projectId, least: 80, machine: true, confirm: 'exact', lock: true } as const;
  expect(await done(api.pretranslate(choices))).toMatchObject({ memory: 2, machine: 2, left: 0 });
  expect((await states(api, first))[2]).toBe('Meins draft typed');
  expect(await states(api, second)).toEqual([
    'Wir warten. confirmed memory locked',
    'Wir warten. draft memory',
    expect.stringMatching(/Haus.* draft machine/),
  ]);
  await api.undo({ projectId });
  expect(await states(api, second)).toEqual(['empty typed', 'empty', 'empty']);
});

test('a new version keeps the work, reports what it drops, and is taken in only as it was shown', async () => {
  const { api, open, done, confirm, exported } = await bench();
  const { projectId, documentId, ids } = await open(
    file('a.txt', 'Keep this.\n\nWe wait for the train today.\n\nGone for good.'),
  );
  for (const [order, target] of ['Bleibt.', 'Wir warten.', 'Weg.'].entries())
    await confirm(ids[order], target);
  await api.saveComment({ segmentId: ids[0], text: 'Checked' });
  await api.changeSelection({ projectId, selection: [{ documentId, indexes: [0, 1] }], change: 'Lock' });
  const history = await api.listRevisions({ segmentId: ids[0] });

  const text = 'We wait for the bus today.\n\nFresh. Keep this.';
  const version = { documentId, path: file('b.txt', text) };
  const { summary } = await done(api.compareVersion(version));
  expect(summary).toMatchObject({ unchanged: 1, changed: 1, added: 1, removed: 1, dropped: 1 });
  writeFileSync(version.path, 'Other.');
  await expect(done(api.updateDocument({ ...version, seal: summary.seal }))).rejects.toThrow(
    'Compare them again',
  );
  writeFileSync(version.path, text);
  await done(api.updateDocument({ ...version, seal: summary.seal }));

  expect(await states(api, documentId)).toEqual([
    'Wir warten. draft typed',
    'empty',
    'Bleibt. confirmed typed locked',
  ]);
  const [changed, , kept] = await api.listSegments({ documentId, start: 0, count: 3 });
  expect(changed.sourceChanges).toContainEqual({ kind: 'added', text: 'bus' });
  expect(kept).toMatchObject({ lockedInFile: false, comments: [{ text: 'Checked' }] });
  expect(await api.listRevisions({ segmentId: kept.id })).toEqual(history);
  expect(await api.listDropped({ documentId, start: 0, count: 9 })).toMatchObject([{ target: ['Weg.'] }]);
  expect((await api.listStates({ projectId }))[documentId]).toMatchObject({
    draft: 1,
    empty: 1,
    locked: 1,
    confirmed: 0,
  });
  expect(await api.undo({ projectId })).toBeNull();
  expect((await exported(documentId, 'b.txt')).text).toBe('Wir warten.\n\nFresh. Bleibt.');
});
