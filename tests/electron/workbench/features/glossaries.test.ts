import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bench, EN_DE, file, holds, until } from '../harness.ts';

const entriesOf = (api, glossaryId) => api.listGlossaryEntries({ glossaryId, afterId: 0, count: 1000 });
const pairsOf = async (api, glossaryId) =>
  (await entriesOf(api, glossaryId)).map(({ source, equivalents }) => `${source}=${equivalents.join('|')}`);

test('glossaries take effect in their order, entry by entry, and each change can be undone', async () => {
  const { api, open, home } = await bench();
  const { projectId, ids } = await open(file('a.txt', 'Two old houses.'));
  const found = async () =>
    (await api.findGlossaryHits({ segmentId: ids[0] })).map(({ equivalents }) => equivalents.join('|'));
  const { id: first } = await api.createGlossary({ name: 'Client', ...EN_DE, projectId });
  const { id: second } = await api.createGlossary({ name: 'General', ...EN_DE, projectId });
  const add = (glossaryId, fields) =>
    api.addGlossaryEntries({ glossaryId, entries: [{ source: 'house', ...fields }] });
  expect(await found()).toEqual([]);

  await add(second, { equivalents: ['Gebäude'] });
  const undoFirst = await add(first, { equivalents: [' Haus '], forbidden: ['Heim'], note: 'zebra\nnote' });
  expect(await api.findGlossaryHits({ segmentId: ids[0] })).toMatchObject([
    { glossaryId: first, equivalents: ['Haus'], note: 'zebra note', start: 8, end: 14 },
  ]);
  const undoSecond = await add(first, { equivalents: ['Heim'] });
  expect(await entriesOf(api, first)).toEqual([
    { id: 2, glossaryId: first, source: 'house', equivalents: ['Heim', 'Haus'], note: 'zebra note' },
  ]);
  await api.changeGlossaryEntries(undoSecond);
  expect(await found()).toEqual(['Haus']);
  const redo = await api.changeGlossaryEntries(undoFirst);
  expect(await found()).toEqual(['Gebäude']);
  await api.changeGlossaryEntries(redo);
  expect(await entriesOf(api, first)).toMatchObject([{ id: 2, forbidden: ['Heim'] }]);

  await api.useGlossaries({ projectId, glossaryIds: [second, first] });
  expect(await found()).toEqual(['Gebäude']);
  await api.useGlossaries({ projectId, glossaryIds: [first] });
  expect(await found()).toEqual(['Haus']);
  await api.deleteGlossary({ glossaryId: first });
  expect(await found()).toEqual([]);
  expect(await api.listGlossaries()).toMatchObject([{ name: 'General', entries: 1 }]);
  expect(holds(home, 'zebra')).toBe(false);

  await expect(add(second, { equivalents: [' '] })).rejects.toThrow('“house” needs an equivalent');
  await expect(api.changeGlossaryEntries(undoSecond)).rejects.toThrow('That glossary has been deleted.');
  const { id: french } = await api.createGlossary({ name: 'French', from: 'en', to: 'fr' });
  await expect(api.useGlossaries({ projectId, glossaryIds: [french] })).rejects.toThrow(
    'French is for English to French',
  );

  const entries = Array.from({ length: 1000 }, (_, at) => ({ source: `term${at}`, equivalents: ['x'] }));
  await api.addGlossaryEntries({ glossaryId: second, entries });
  await api.addGlossaryEntries({ glossaryId: second, entries: [{ source: 'old', equivalents: ['alt'] }] });
  await api.useGlossaries({ projectId, glossaryIds: [second] });
  await until(async () => (await found()).join() === 'alt,Gebäude');
});

test('neither a reload nor the deletion of its project loses what was edited in a glossary', async () => {
  const { api, open, done, ended } = await bench();
  const { projectId } = await open(file('a.txt', 'One.'));
  const path = file('terms.csv', 'Haus,house\nBaum,tree\nKatze,cat\nHund,dog\nMaus,mouse');
  const mappings = [{ roles: ['target', 'source'], firstRow: 1 }];
  const { glossary } = await done(api.importGlossary({ path, ...EN_DE, projectId, mappings }));
  const glossaryId = glossary.id;
  const [house, tree] = await entriesOf(api, glossaryId);
  await api.changeGlossaryEntries({
    put: [
      { ...house, equivalents: ['Heim'] },
      { glossaryId, source: 'bird', equivalents: ['Vogel'] },
    ],
    remove: [tree.id],
  });

  writeFileSync(path, 'Gebäude,house\nBaum,tree\nKater,cat\nMaus,mouse\nFisch,fish');
  expect(await api.loadGlossary({ projectId, path })).toMatchObject({
    id: glossaryId,
    entries: 5,
    overruled: 2,
  });
  writeFileSync(path, '');
  await expect(api.loadGlossary({ projectId, path })).rejects.toThrow('terms.csv: ');
  await api.deleteProject({ projectId });
  expect(await pairsOf(api, glossaryId)).toEqual([
    'house=Heim',
    'cat=Kater',
    'mouse=Maus',
    'bird=Vogel',
    'fish=Fisch',
  ]);

  expect(await ended(api.exportGlossary({ glossaryId, path, format: 'csv' }))).toMatchObject({
    cause: expect.stringContaining('terms.csv is a source file'),
  });
  expect(readFileSync(path, 'utf8')).toBe('');
});

test('another client’s file of the same name neither changes the first one’s glossary nor gets its entries', async () => {
  const { api, open } = await bench();
  const path = file('terms.csv', 'house,Haus\ntree,Baum');
  const load = async (text) => {
    const { projectId } = await open(file('a.txt', 'One.'));
    writeFileSync(path, text);
    return (await api.loadGlossary({ projectId, path })).id;
  };
  const first = await load('house,Haus\ntree,Baum');
  await api.addGlossaryEntries({ glossaryId: first, entries: [{ source: 'own', equivalents: ['eigen'] }] });
  expect(await load('house,Haus\ntree,Baum\ncat,Katze')).toBe(first);

  const second = await load('house,Gebäude\ndog,Hund');
  expect(await pairsOf(api, second)).toEqual(['house=Gebäude', 'dog=Hund']);
  expect(await pairsOf(api, first)).toEqual(['house=Haus', 'tree=Baum', 'own=eigen', 'cat=Katze']);
  expect(await api.listGlossaries()).toMatchObject([{ path: null }, { path }]);
});

test('a deleted entry leaves no word behind', async () => {
  const { api, home, close } = await bench();
  const { id: glossaryId } = await api.createGlossary({ name: 'Client', ...EN_DE });
  const entries = [{ source: 'zebra', equivalents: ['Streifenpferd'] }];
  await api.changeGlossaryEntries(await api.addGlossaryEntries({ glossaryId, entries }));
  await close();
  expect(holds(home, 'zebra')).toBe(false);
});

test('a selection gives its other side, and a correction becomes a proposal', async () => {
  const { api, open, addModel, idle, confirm, done } = await bench();
  await addModel();
  const { projectId, ids } = await open(
    file('a.txt', 'The house is red\n\nThe house is old\n\nhouse Hamelin'),
  );
  await api.setSwitches({ projectId, learning: false });
  await idle();
  const guess = (text, selected) => api.guessGlossaryEntry({ segmentId: ids[0], text: [text], ...selected });
  const house = { source: 'house', equivalent: 'Haus' };
  expect(await guess('Das Haus ist rot', { source: { start: 3, end: 10 } })).toEqual(house);
  expect(await guess('Das Haus ist rot', { target: { start: 4, end: 8 } })).toEqual(house);
  expect(await guess('Das Haus ist rot.', { source: { start: 4, end: 9 } })).toEqual(house);
  expect(await guess('Ein Heim', { source: { start: 4, end: 9 }, target: { start: 4, end: 8 } })).toEqual({
    source: 'house',
    equivalent: 'Heim',
  });

  await confirm(ids[0], 'Das Gebäude ist rot');
  const proposals = async () => (await done(api.proposeGlossaryEntries({ projectId }))).proposals;
  expect((await proposals())[0]).toMatchObject({
    source: 'house',
    count: 3,
    translation: { origin: 'correction', equivalent: 'Gebäude', rejected: 'Haus', times: 1 },
  });
  await api.dismissProposals({ projectId, sources: ['house'] });
  expect(await proposals()).not.toContainEqual(expect.objectContaining({ source: 'house' }));
});
