import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { TINY_DICTIONARY } from '../../../support/dictionary.ts';
import { bench, file } from '../harness.ts';

test('checks live and in a report alike, with lasting dismissals, switches and spelling', async () => {
  let workbench = await bench();
  const { projectId, ids } = await workbench.open(
    file('a.txt', 'We wait 15 minutes.\n\nWe wait 15 minutes.\n\nThe train goes to Hamelin today.\n'),
  );
  const live = async (at: number, text: string) =>
    (await workbench.api.checkSegments({ projectId, segments: [{ segmentId: ids[at], target: [text] }] }))
      .findings[ids[at]];
  const open = async (at: number, text: string) =>
    (await live(at, text)).flatMap(({ check, dismissed }) => (dismissed ? [] : check));

  await workbench.api.saveSegment({ segmentId: ids[0], target: ['Wir warten 15 Minuten.'] });
  expect(await open(1, 'Wir warten 15 Minuten.')).toEqual([]);
  expect(await open(2, 'Wir warten 15 Minuten.')).toContain('different-sources');
  const wrong = 'Wir warten 16 Minuten.';
  await workbench.api.saveSegment({ segmentId: ids[1], target: [wrong] });
  expect(await open(1, wrong)).toEqual(['numbers', 'different-targets']);

  const [{ key }] = await live(1, wrong);
  await workbench.api.dismissFinding({ segmentId: ids[1], key, dismissed: true });
  await workbench.close();
  workbench = await bench({ home: workbench.home });
  const { api, done, events } = workbench;
  await api.openProject({ projectId });
  expect(await open(1, wrong)).toEqual(['different-targets']);
  expect(await open(1, 'Wir warten heute 16 Minuten.')).toContain('numbers');

  const misspelt = 'Der Zuk fährt heute nach Hamelin.';
  await api.saveSegment({ segmentId: ids[2], target: [misspelt] });
  expect(await open(2, misspelt)).toEqual([]);
  const path = file('de.xpi', zipSync({ 'de.aff': TINY_DICTIONARY.aff, 'de.dic': TINY_DICTIONARY.dic }));
  expect(await done(api.importDictionary({ path }))).toMatchObject({ languages: ['de'] });
  expect(await live(2, misspelt)).toMatchObject([{ check: 'spelling', spans: [{ start: 4, end: 7 }] }]);
  expect(await api.suggestSpellings({ projectId, word: 'Zuk' })).toEqual(['Zug']);

  await done(api.checkProject({ projectId, ticket: 'a' }));
  const flagged = events.flatMap((event) => (event.type === 'flagged' ? event.segments : []));
  expect(flagged.map(({ findings }) => findings)).toEqual([
    await live(0, 'Wir warten 15 Minuten.'),
    await live(1, wrong),
    await live(2, misspelt),
  ]);

  await api.changeOwnWords({ language: 'de-AT', add: ['Zuk'] });
  expect(await open(2, misspelt)).toEqual([]);
  await api.changeOwnWords({ language: 'de', remove: ['Zuk'] });
  expect(await open(2, misspelt)).toEqual(['spelling']);
  await api.loadGlossary({ projectId, path: file('g.csv', 'en,de\nlocomotive,Zuk\n') });
  expect(await open(2, misspelt)).toEqual([]);

  await api.setCheckSettings({ projectId, off: ['different-targets'], longest: 20 });
  expect(await open(1, wrong)).toEqual(['length']);
});
