import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatTagged, parseTagged } from '../../../../electron/formats/notation.ts';
import { bench, file, holds, until, xliff } from '../harness.ts';

const literal = { regex: false, matchCase: false, wholeWords: false };

async function editing(...paths: string[]) {
  const workbench = await bench();
  const { api } = workbench;
  const project = await workbench.open(...paths);
  const { projectId, documentId } = project;
  const list = () => api.listSegments({ documentId, start: 0, count: 1000 });
  return {
    ...workbench,
    ...project,
    list,
    rows: async () => (await list()).map(({ status, target }) => `${status} ${formatTagged(target)}`.trim()),
    async type(segmentId: number, ...targets: string[]) {
      await api.moveCursor({ segmentId });
      for (const target of targets) await api.saveSegment({ segmentId, target: parseTagged(target) });
    },
    change: (change, ...indexes: number[]) =>
      api.changeSelection({ projectId, change, selection: [{ documentId, indexes }] }),
    undo: () => api.undo({ projectId }),
    redo: () => api.redo({ projectId }),
    passing: async (filter) =>
      (await api.filterSegments({ projectId, filter })).flatMap(({ indexes }) => indexes),
    remembered: async () =>
      (await workbench.entries(project.memoryId)).map(({ target }) => formatTagged(target)),
  };
}

test('a confirm fills its repeats but for confirmed, typed and locked ones, and is undone with them', async () => {
  const { ids, type, confirm, change, rows, list, undo, redo, passing, remembered } = await editing(
    file('a.txt', `${'Open.\n\n'.repeat(5)}Close.`),
  );
  await type(ids[1], 'Offen.');
  await change('Lock', 2);
  await type(ids[0], 'Öff');
  await confirm(ids[0], 'Öffnen.');
  const first = ['confirmed Öffnen.', 'draft Offen.', 'empty', 'draft Öffnen.', 'draft Öffnen.', 'empty'];
  await expect.poll(rows).toEqual(first);
  expect((await list()).map(({ repeated }) => repeated)).toEqual([true, true, true, true, true, false]);
  expect(await passing({ origin: 'memory' })).toEqual([3, 4]);
  expect(await passing({ trait: 'unrepeated' })).toEqual([0, 5]);

  await confirm(ids[3], 'Auf.');
  expect(await rows()).toEqual(first.with(3, 'confirmed Auf.').with(4, 'draft Auf.'));
  await undo();
  await undo();
  expect(await rows()).toEqual(first);
  expect(await remembered()).toEqual(['Öffnen.']);
  expect(await undo()).toMatchObject({ name: 'Confirm', segments: 3, place: { index: 0 } });
  expect(await rows()).toEqual(['draft Öffnen.', 'draft Offen.', 'empty', 'empty', 'empty', 'empty']);
  expect(await remembered()).toEqual([]);
  await redo();
  expect(await rows()).toEqual(first);
  expect(await remembered()).toEqual(['Öffnen.']);
});

test('any run of changes is undone to the start and redone to the end, and progress keeps count', async () => {
  const { api, projectId, type, confirm, change, list, undo, redo } = await editing(
    file('a.txt', 'One two. Three four. One two.\n\nFive six. One two.'),
  );
  const snapshot = async () =>
    (await list()).map(({ id, source, target, status, origin, locked }) => [
      id,
      source,
      target,
      status,
      origin,
      locked,
    ]);
  const text = fc.constantFrom('eins', 'zwei eins', ' ');
  const changes = ['Confirm', 'Review', 'Back to draft', 'Lock', 'Unlock', 'Copy source', 'Clear'];
  const move = fc.oneof(
    text.map(
      (target) =>
        ({ id }) =>
          type(id, 'x', target),
    ),
    text.map(
      (target) =>
        ({ id }) =>
          confirm(id, target),
    ),
    fc.constantFrom(...changes).map(
      (name) =>
        ({ index }) =>
          change(name, index, index + 1),
    ),
    fc.constantFrom(
      ({ id }) => api.splitSegment({ segmentId: id, offset: 4 }),
      ({ id }) => api.mergeSegment({ segmentId: id }),
      () =>
        api.replaceText({ projectId, filter: { search: { ...literal, text: 'eins' } }, replacement: '1' }),
      undo,
    ),
  );
  const start = await snapshot();
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(move, fc.nat()), { minLength: 6 }), async (moves) => {
      for (const [make, where] of moves) {
        const segments = await list();
        await make(segments[where % segments.length]).catch((error) =>
          expect(error.message).toMatch(/locked|ends its paragraph|both sides/),
        );
      }
      const [end, segments] = [await snapshot(), await list()];
      expect((await api.listProjects())[0].progress).toMatchObject({
        segments: segments.length,
        confirmed: segments.filter(({ locked, status }) => locked || /confirmed|reviewed/.test(status))
          .length,
      });
      let steps = 0;
      while (await undo()) steps++;
      expect(await snapshot()).toEqual(start);
      for (let step = 0; step < steps; step++) await redo();
      expect(await snapshot()).toEqual(end);
      while (await undo());
    }),
    { numRuns: 10 },
  );
});

test('split and merged segments export, keep their comments, and leave no trace once removed', async () => {
  const { api, home, ids, documentId, type, list, rows, undo, exported } = await editing(
    file('a.txt', 'Red wine; white wine. Cheers.\n\nEnd.'),
  );
  await expect(api.mergeSegment({ segmentId: ids[1] })).rejects.toThrow('ends its paragraph');
  await type(ids[0], 'Rotwein;');
  await api.splitSegment({ segmentId: ids[0], offset: 9 });
  const second = (await list())[1];
  expect(second).toMatchObject({ source: ['white wine.'], status: 'empty' });
  await type(second.id, 'Weißwein.');
  await type(ids[1], 'Prost.');
  await api.saveComment({ segmentId: ids[1], text: ' Too casual? ' });
  await api.mergeSegment({ segmentId: second.id });
  expect(await rows()).toEqual(['draft Rotwein;', 'draft Weißwein. Prost.', 'empty']);
  expect((await list())[1].comments).toMatchObject([{ text: 'Too casual?' }]);
  expect((await exported(documentId, 'b.txt')).text).toBe('Rotwein; Weißwein. Prost.\n\nEnd.');
  await undo();
  expect((await list()).map(({ comments }) => comments.length)).toEqual([0, 0, 1, 0]);

  await api.removeDocument({ documentId });
  for (const text of ['white wine', 'Rotwein', 'casual']) expect(holds(home, text)).toBe(false);
  expect(await undo()).toBeNull();
});

test('history, a review, filters and replacing in a bilingual file', async () => {
  const unit = (id, source, target, more = '') =>
    `<trans-unit id="${id}" ${more}><source>${source}</source><target state="translated">${target}</target></trans-unit>`;
  const units = [
    unit(1, 'A <g id="1">red</g> car', 'Ein <g id="1">rotes</g> Auto'),
    unit(2, 'Red car', 'Rotes Auto', 'translate="no"'),
    unit(3, 'Long', `${'a'.repeat(40)}!`),
  ];
  const { api, projectId, ids, events, type, confirm, change, list, rows, undo, passing, remembered } =
    await editing(file('a.xlf', xliff(units.join(''))));
  expect(await change('Unlock', 1)).toBe(0);

  await confirm(ids[0], 'Ein <1>rotes</1> Auto');
  const search = { ...literal, text: 'rotes auto' };
  expect(await api.replaceText({ projectId, filter: { search }, replacement: 'blaues Auto' })).toEqual({
    changed: 1,
    locked: 1,
  });
  await until(() =>
    events.some(({ type, segmentIds }) => type === 'segments' && segmentIds.includes(ids[0])),
  );
  expect((await rows())[0]).toBe('confirmed Ein <1>blaues</1> Auto');
  expect(await remembered()).toEqual(['Ein <1>blaues</1> Auto']);
  await undo();
  expect(await remembered()).toEqual(['Ein <1>rotes</1> Auto']);

  await type(ids[0], 'Ein', 'Ein <1>roter</1> Wagen');
  await api.confirmSegment({
    segmentId: ids[0],
    target: parseTagged('Ein <1>roter</1> Wagen'),
    status: 'reviewed',
  });
  expect((await list())[0].changes.map(({ text }) => text)).toEqual(['Ein ', 'rotes Auto', 'roter Wagen']);
  expect(await passing({ trait: 'revised' })).toEqual([0]);
  expect(
    await passing({ search: { ...literal, text: 'RED CAR' }, side: 'source', state: 'unlocked' }),
  ).toEqual([0]);
  expect(await passing({ segmentIds: ids.slice(1), state: 'locked' })).toEqual([1]);

  const history = await api.listRevisions({ segmentId: ids[0] });
  expect(history.slice(0, 3).map(({ step }) => step.name)).toEqual(['Review', 'Undo: Replace', 'Replace']);
  expect(history.at(-1)).toMatchObject({ step: null, origin: 'imported' });
  await api.restoreRevision({ segmentId: ids[0], revisionId: history[2].id });
  const restored = await rows();
  expect(restored[0]).toBe('draft Ein <1>blaues</1> Auto');

  const endless = { ...literal, regex: true, text: 'Auto|(a+)+$' };
  await expect(api.replaceText({ projectId, filter: { search: endless }, replacement: '' })).rejects.toThrow(
    'too long',
  );
  expect(await rows()).toEqual(restored);
});
