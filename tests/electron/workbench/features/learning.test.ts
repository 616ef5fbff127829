import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bench, file, holds, until, watched } from '../harness.ts';

const document = (count) =>
  file('a.txt', Array.from({ length: count }, (_, n) => `The house ${n}`).join('\n\n'));
const taught = (calls) => calls('learn').map(([, { pairs }]) => pairs.map(({ target }) => target).join());

/** The tiny model is too sure of itself to be swayed, so where an example says "Heim" it is given that word to copy. */
const swayed = () =>
  watched(({ method, args }) => {
    if (method !== 'translate') return;
    args[1] = args[1].map((text, index) =>
      args[2].examples?.[index].some(({ target }) => target.includes('Heim'))
        ? text.replace('house', 'Heim')
        : text,
    );
  });

test('a confirm is learnt, and refreshes the next few suggestions and no others', async () => {
  const { launcher, calls } = swayed();
  const { api, open, addModel, idle, confirm, learnt, suggestions, exported } = await bench({ launcher });
  await addModel();
  const { ids, projectId, documentId } = await open(document(12));
  await idle();
  const before = calls('translate').length;
  const asked = () => calls('translate').slice(before);
  const translated = () => [...new Set(asked().flatMap(([, texts]) => texts))];
  await api.saveSegment({ segmentId: ids[2], target: ['Mein'] });
  await confirm(ids[0], 'Das Heim 0');
  expect(await suggestions([ids[9]])).toEqual(['Das Haus 9']);
  await learnt(1);
  await until(async () => (await suggestions([ids[1]]))[0] === 'Das Heim 1' && translated().length === 3);
  expect(translated()).toEqual(['The Heim 1', 'The Heim 3', 'The Heim 4']);
  expect(asked()[0][2].examples).toMatchObject([[{ source: 'The house 0', target: 'Das Heim 0' }]]);
  expect(await api.findLearntChange({ segmentId: ids[1] })).toMatchObject({ base: ['Das Haus 1'] });
  expect(await api.findLearntChange({ segmentId: ids[9] })).toBeNull();

  await confirm(ids[1], 'Das Heim 1');
  await confirm(ids[1], 'Ein Heim 1');
  expect((await api.summariseEffort({ projectId })).total).toEqual({
    segments: 2,
    unchanged: 1,
    edits: 1,
    words: 6,
  });
  const { text } = await exported(documentId, 'a.txt', 'suggestions');
  expect(text).toContain('Mein');
  expect(text).not.toContain('Haus');
});

test('the chart of effort never ends in a period of one or two confirms', async () => {
  const { api, open, addModel, idle, confirm } = await bench();
  await addModel();
  const { projectId, ids } = await open(document(11));
  await api.setSwitches({ projectId, learning: false });
  await idle();
  for (const id of ids) await confirm(id, 'Das Heim');
  expect((await api.summariseEffort({ projectId })).periods.map(({ segments }) => segments)).toEqual([6, 5]);
});

test('nothing is lost when the trainer or the app is killed, or the adapter is damaged', async () => {
  let lessons = 0;
  const killing = watched(
    ({ method }, child) => method === 'learn' && ++lessons !== 2 && (child.kill(), true),
  );
  const first = await bench({ launcher: killing.launcher });
  await first.addModel();
  const { ids, projectId } = await first.open(document(3));
  await first.confirm(ids[0], 'Heim 0');
  await first.learnt(1);
  await first.confirm(ids[1], 'Heim 1');
  await until(async () => (await first.api.getLearningStatus()).state === 'failed');
  await first.close();

  const { launcher, calls } = watched();
  const { api, learnt } = await bench({ home: first.home, launcher });
  await api.openProject({ projectId });
  await learnt(2);
  expect(calls('learn')).toMatchObject([[{}, { pairs: [{ target: 'Heim 1' }] }]]);
  await api.closeProject();
  writeFileSync(calls('learn')[0][0].adapter, 'damaged');
  await api.openProject({ projectId });
  await learnt(2);
  expect(taught(calls)).toEqual(['Heim 1', 'Heim 0', 'Heim 1']);
});

test('a deleted entry stops influencing suggestions at once, and the adapter is rebuilt without it', async () => {
  const { launcher, calls } = swayed();
  const { api, open, addModel, confirm, learnt, entries, suggestions, home } = await bench({ launcher });
  await addModel();
  const { ids, memoryId, projectId } = await open(document(3));
  await confirm(ids[0], 'Das Haus 0');
  await confirm(ids[1], 'Das Heim 1');
  await learnt(2);
  await until(async () => (await suggestions([ids[2]]))[0] === 'Das Heim 2');
  const [[{ adapter }]] = calls('learn');

  const deleted = api.deleteMemoryEntries({ memoryId, entryIds: [(await entries(memoryId))[0].id] });
  expect(await suggestions([ids[2]])).not.toContain('Das Heim 2');
  await deleted;
  expect(existsSync(adapter)).toBe(false);
  expect(holds(home, 'Das Heim 2')).toBe(false);
  await learnt(1);
  expect(taught(calls).slice(2)).toEqual(['Das Haus 0']);
  await api.deleteProject({ projectId });
  expect(existsSync(join(calls('learn')[2][0].adapter, '..'))).toBe(false);
});

test('with suggestions off no model runs, and with learning off none is trained or guided', async () => {
  const { launcher, calls } = watched();
  const { api, open, addModel, idle, confirm, learnt, suggestions, exported } = await bench({ launcher });
  const { ids, projectId, documentId } = await open(document(2));
  await api.setSwitches({ projectId, suggestions: false });
  await addModel();
  await confirm(ids[0], 'Das Heim 0');
  await exported(documentId, 'a.txt', 'suggestions');
  expect(await api.getEngineStatus()).toEqual({ state: 'off' });
  expect(await api.findMatches({ segmentId: ids[1] })).toHaveLength(1);
  expect(calls('translate')).toEqual([]);

  await api.setSwitches({ projectId, suggestions: true, learning: false });
  await idle();
  expect(await suggestions(ids)).toEqual(['Das Heim 0', 'Das Haus 1']);
  expect(calls('learn')).toEqual([]);
  await api.setSwitches({ projectId, learning: true });
  await learnt(1);
});
