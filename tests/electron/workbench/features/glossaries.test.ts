import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bench, file } from '../harness.ts';

const entriesOf = (api, glossaryId) => api.listGlossaryEntries({ glossaryId, start: 0, count: 10 });

test('hits need no model, and the glossary attached first has priority', async () => {
  const { api, open } = await bench();
  const { projectId, ids } = await open(file('a.txt', 'Two old houses.'));
  const hits = () => api.findGlossaryHits({ segmentId: ids[0] });
  expect(await hits()).toEqual([]);
  const first = await api.loadGlossary({ projectId, path: file('z.csv', 'en;de;Note\nhouse;Haus;not Heim') });
  await api.loadGlossary({ projectId, path: file('a.tsv', 'house\tGebäude') });
  expect(await hits()).toEqual([
    { source: 'house', equivalents: ['Haus'], note: 'not Heim', start: 8, end: 14 },
  ]);
  await api.removeGlossary({ projectId, glossaryId: first.id });
  expect(await hits()).toMatchObject([{ equivalents: ['Gebäude'] }]);
});

test('projects share a glossary, and a reload that fails keeps its entries', async () => {
  const { api, open } = await bench();
  const path = file('terms.csv', 'house,Haus');
  const [a, b] = [await open(file('a.txt', 'One.')), await open(file('b.txt', 'Two.'))];
  const { id: glossaryId } = await api.loadGlossary({ projectId: a.projectId, path });
  expect((await api.loadGlossary({ projectId: b.projectId, path })).id).toBe(glossaryId);

  writeFileSync(path, 'Source,Target,Source forms\nmouse,Maus,mice\ntree,Baum,');
  expect(await api.reloadGlossary({ glossaryId })).toMatchObject({ name: 'terms.csv', entries: 2 });
  writeFileSync(path, '');
  await expect(api.reloadGlossary({ glossaryId })).rejects.toThrow('terms.csv');
  await api.deleteProject({ projectId: a.projectId });
  expect(await entriesOf(api, glossaryId)).toEqual([
    { source: 'mouse', equivalents: ['Maus'], sourceForms: ['mice'] },
    { source: 'tree', equivalents: ['Baum'] },
  ]);
  await api.removeGlossary({ projectId: b.projectId, glossaryId });
  expect(await entriesOf(api, glossaryId)).toEqual([]);
});
