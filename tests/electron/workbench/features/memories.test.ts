import { expect, test } from 'vitest';
import { formatTagged } from '../../../../electron/formats/notation.ts';
import { readMemory } from '../../../../electron/workbench/memory-files/read.ts';
import { bench, EN_DE, file, holds } from '../harness.ts';

const targets = (entries) => entries.map(({ target }) => formatTagged(target));

test('a confirm is matched in its own memory alone, with no model, and its correction wins', async () => {
  const { api, open, confirm, entries, suggestions, exported } = await bench();
  const text = 'The house is red.\n\nThe house is old.\n\nThe house is red.';
  const other = await open(file('other.txt', text));
  const { ids, memoryId, documentId } = await open(file('a.txt', text));
  await confirm(ids[0], 'Das Haus ist blau.');
  await confirm(ids[0], 'Das Haus ist rot.');
  expect(targets(await entries(memoryId))).toEqual(['Das Haus ist rot.']);
  expect(await api.findMatches({ segmentId: ids[1] })).toMatchObject([
    {
      percent: 80,
      diff: [
        { text: 'The house is ' },
        { kind: 'removed', text: 'red' },
        { kind: 'added', text: 'old' },
        { text: '.' },
      ],
    },
  ]);
  expect((await exported(documentId, 'a.txt', 'suggestions')).text).toBe(
    'Das Haus ist rot.\n\nThe house is old.\n\nDas Haus ist rot.',
  );
  expect((await confirm(ids[2], 'Das Haus ist rot.')).origin).toBe('memory');

  await api.openProject({ projectId: other.projectId });
  expect(await suggestions(other.ids)).toEqual([]);
  await api.chooseMemory({ projectId: other.projectId, memoryId });
  expect(await suggestions([other.ids[0]])).toEqual(['Das Haus ist rot.']);
  expect(await api.listMemories()).toMatchObject([{ id: memoryId, entries: 2, projects: { length: 2 } }]);
  const french = await api.createMemory({ name: 'French', from: 'en', to: 'fr' });
  await expect(api.chooseMemory({ projectId: other.projectId, memoryId: french.id })).rejects.toThrow(
    'English to French',
  );
});

test('an import reports what it left out, never replaces a confirm, and can be searched', async () => {
  const { api, open, done, confirm, entries } = await bench();
  const { ids, memoryId } = await open(file('a.txt', 'Open'));
  await confirm(ids[0], 'Öffnen');
  const path = file(
    'old.tsv',
    'Open\tAufmachen\nSave\tSichern\nSave\tSpeichern\nAll [*]\tAlle [*]\nbroken\n',
  );
  expect(await done(api.importMemory({ memoryId, path }))).toMatchObject({
    added: 4,
    known: 0,
    skipped: 1,
    problems: [expect.stringContaining('old.tsv, line 5')],
  });
  expect(await done(api.importMemory({ memoryId, path }))).toMatchObject({ added: 0 });
  await expect(done(api.importMemory({ memoryId, path: file('empty.tsv', '') }))).rejects.toThrow(
    'empty.tsv',
  );
  expect(targets(await entries(memoryId))).toEqual([
    'Alle [*]',
    'Speichern',
    'Sichern',
    'Aufmachen',
    'Öffnen',
  ]);
  expect(targets(await entries(memoryId, 'öFF'))).toEqual(['Öffnen']);
  expect(targets(await entries(memoryId, '[*]'))).toEqual(['Alle [*]']);
  expect(await entries(memoryId, '?')).toEqual([]);
});

test('a deleted entry leaves nothing in the data folder, not even in the index', async () => {
  const { api, done, entries, home } = await bench();
  const { id: memoryId } = await api.createMemory({ name: 'Animals', ...EN_DE });
  await done(api.importMemory({ memoryId, path: file('a.tsv', 'ant\tAmeise\nzebra\tZebra\n') }));
  const traces = () => ['zebra', 'Zebra'].map((text) => holds(home, text));
  expect(traces()).toEqual([true, true]);
  await api.deleteMemoryEntries({ memoryId, entryIds: [(await entries(memoryId))[0].id] });
  expect(traces()).toEqual([false, false]);
});

test('a memory outlives a project only if it is kept, shared or imported into', async () => {
  const { api, open, done, confirm, home } = await bench();
  const project = async (word) => {
    const opened = await open(file('a.txt', word));
    await confirm(opened.ids[0], word.toUpperCase());
    return opened;
  };
  const [own, kept, shared, imported] = [
    await project('ant'),
    await project('bee'),
    await project('zebra'),
    await project('elk'),
  ];
  await api.chooseMemory({ projectId: own.projectId, memoryId: shared.memoryId });
  await done(api.importMemory({ memoryId: imported.memoryId, path: file('a.tsv', 'Save\tSpeichern\n') }));
  await api.deleteProject({ projectId: kept.projectId, keepMemory: true });
  for (const { projectId } of [own, shared, imported]) await api.deleteProject({ projectId });
  expect((await api.listMemories(EN_DE)).map(({ id }) => id)).toEqual(
    [imported, shared, kept].map(({ memoryId }) => memoryId),
  );

  const user = await open(file('b.txt', 'Hello'));
  await api.chooseMemory({ projectId: user.projectId, memoryId: shared.memoryId });
  await api.deleteMemory({ memoryId: shared.memoryId });
  expect(holds(home, 'ZEBRA')).toBe(false);
  expect(await api.listProjects()).toMatchObject([{ memory: { name: 'b', own: true } }]);
});

test('each context keeps its translation, and a project’s further memories match until they are taken away', async () => {
  const { api, open, done, confirm, entries, suggestions } = await bench();
  const { ids, projectId, memoryId } = await open(
    file('a.txt', ['The door', 'Open', 'The shop', 'Open', 'Page 7 of 9', 'Close'].join('\n\n')),
  );
  const matches = async (at) =>
    (await api.findMatches({ segmentId: ids[at] })).map(
      ({ percent, target, memory }) => `${percent} ${target} ${memory}`,
    );
  await api.changeSettings({ author: 'reviser' });
  await confirm(ids[1], 'Öffnen');
  await confirm(ids[3], 'Geöffnet');
  expect(await matches(1)).toEqual(['101 Öffnen a', '100 Geöffnet a']);
  expect((await entries(memoryId))[0]).toMatchObject({
    author: 'reviser',
    document: 'a.txt',
    previous: 'The shop',
  });

  const { id: client } = await api.createMemory({ name: 'Client', ...EN_DE });
  await done(
    api.importMemory({ memoryId: client, path: file('a.tsv', 'Page 1 of 2\tSeite 1 von 2\nClose\tZu\n') }),
  );
  const use = (...uses) => api.setProjectMemories({ projectId, uses });
  await use({ memoryId: client, writable: false, penalty: 0 });
  expect(await matches(4)).toEqual(['99 Seite 7 von 9 Client']);
  expect(await suggestions([ids[5]])).toEqual(['Zu']);
  await confirm(ids[0], 'Die Tür');
  expect(await entries(client)).toHaveLength(2);

  await use({ memoryId: client, writable: true, penalty: 5 });
  expect(await suggestions([ids[5]])).toEqual([]);
  expect(await api.rateSegments({ segmentIds: ids })).toEqual(
    expect.arrayContaining([
      { segmentId: ids[4], percent: 94 },
      { segmentId: ids[5], percent: 95 },
    ]),
  );
  await confirm(ids[2], 'Der Laden');
  expect(targets(await entries(client))[0]).toBe('Der Laden');
  const found = await api.searchConcordance({ projectId, side: 'target', search: 'seite', count: 9 });
  expect(found).toMatchObject([{ memory: 'Client', entry: { source: ['Page 1 of 2'], document: 'a.tsv' } }]);

  await api.deleteMemory({ memoryId: client });
  expect(await matches(5)).toEqual([]);
  expect(await api.listProjectMemories({ projectId })).toMatchObject([{ memoryId }]);
});

test('authors, dates, properties and context survive import, editing and export; a deleted source is quoted nowhere', async () => {
  const { api, done, entries, home } = await bench();
  const unit = (source, target, previous) =>
    `<tu creationid="first" creationdate="20010203T040506Z" changeid="second" changedate="20110203T040506Z">
      <note>Checked</note><prop type="x-client">A &amp; B</prop><prop type="prev">${previous}</prop>
      <tuv xml:lang="en"><seg>${source}</seg></tuv><tuv xml:lang="de"><seg>${target}</seg></tuv></tu>`;
  const units = [
    unit('Open', 'Auf', 'Zebra'),
    unit('Open', 'Offen', 'Shop'),
    unit('Zebra', 'Tier <ph x="1"/>', 'Zoo'),
  ];
  const { id: memoryId } = await api.createMemory({ name: 'Old', ...EN_DE });
  await done(
    api.importMemory({ memoryId, path: file('a.tmx', `<tmx><body>${units.join('')}</body></tmx>`) }),
  );
  const [zebra, offen] = await entries(memoryId);
  await api.editMemoryEntry({ memoryId, entryId: offen.id, source: ['Open'], target: ['Geöffnet'] });
  await expect(
    api.editMemoryEntry({ memoryId, entryId: zebra.id, source: ['Zebra'], target: [' '] }),
  ).rejects.toThrow('both sides');

  const path = file('out.tmx', '');
  await done(api.exportMemory({ memoryId, path }));
  const kept = {
    creator: 'first',
    created: Date.UTC(2001, 1, 3, 4, 5, 6),
    notes: ['Checked'],
    properties: [['x-client', 'A & B']],
  };
  expect(await Array.fromAsync(readMemory(path, EN_DE))).toMatchObject([
    { ...kept, target: ['Auf'], previous: 'Zebra', author: 'second', changed: Date.UTC(2011, 1, 3, 4, 5, 6) },
    { ...kept, target: ['Tier ', { kind: 'standalone', id: 1 }] },
    { ...kept, target: ['Geöffnet'], previous: 'Shop' },
  ]);

  await api.deleteMemoryEntries({ memoryId, entryIds: [zebra.id] });
  expect(['Zebra', 'zebra'].map((text) => holds(home, text))).toEqual([false, false]);
});
