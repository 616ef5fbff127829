import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatTagged, parseTagged } from '../../../../electron/formats/notation.ts';
import { scratch } from '../../../support/scratch.ts';
import { writeTinyModel } from '../../../support/tiny-model.ts';
import { bench, file, until, watched, xliff } from '../harness.ts';

const numbered = (count) => Array.from({ length: count }, (_, index) => `The house ${index}`);

/** Notes each request to translate. `intercept` may return true to swallow one. */
function watchedEngine(intercept = () => false) {
  const requests = [];
  const { launcher } = watched(({ method, args }, child) => {
    if (method !== 'translate') return false;
    requests.push({ texts: args[1], urgent: args[2].urgent });
    return intercept(requests.length, child);
  });
  return { requests, launcher };
}

test('suggesting starts when a model for the pair is added, and never sets a target', async () => {
  const { api, open, addModel, idle, suggestions, events } = await bench();
  const { projectId, documentId, ids } = await open(file('a.txt', 'The house\n\nThe house is old'));
  const french = await addModel({ from: 'en', to: 'fr' });
  expect(await api.getEngineStatus()).toEqual({ state: 'no-model' });
  await expect(api.chooseModel({ projectId, model: french.model })).rejects.toThrow('English to German');

  const { model } = await addModel();
  await idle();
  expect(await api.getEngineStatus()).toEqual({ state: 'ready', model, device: 'cpu', waiting: 0 });
  expect(events.flatMap((event) => event.segmentIds ?? [])).toEqual(ids);
  expect(await suggestions(ids)).toEqual(['Das Haus', 'Das Haus ist alt']);
  expect(await api.listSegments({ documentId, start: 0, count: 1 })).toMatchObject([
    { target: [], status: 'empty' },
  ]);
  expect((await api.confirmSegment({ segmentId: ids[0], target: ['Das Haus'] })).origin).toBe('machine');
  expect((await api.confirmSegment({ segmentId: ids[1], target: ['Das Haus'] })).origin).toBe('typed');

  await api.chooseModel({ projectId, model });
  await api.removeModel({ name: model });
  expect(await api.getEngineStatus()).toEqual({ state: 'no-model' });
  expect(await api.listSuggestions({ segmentIds: ids })).toMatchObject(
    Array(2).fill({ suggestion: { origin: 'memory' } }),
  );
});

test('the cursor goes first, then what follows it, and repeats are translated once', async () => {
  const { requests, launcher } = watchedEngine();
  const { api, open, addModel, idle } = await bench({ launcher });
  const texts = numbered(60);
  const { ids } = await open(file('a.txt', [...texts, ...texts].join('\n\n')));
  await api.moveCursor({ segmentId: ids[30] });
  await addModel();
  await idle();
  expect(requests[0]).toEqual({ texts: [texts[30]], urgent: true });
  expect(requests[1].urgent).toBe(false);
  expect(requests[1].texts.length).toBeLessThanOrEqual(4);
  expect(requests.flatMap((request) => request.texts)).toEqual([...texts.slice(30), ...texts.slice(0, 30)]);
});

test('a jump of the cursor does not wait for the background', async () => {
  const { requests, launcher } = watchedEngine(() => requests.at(-1).texts.length > 4);
  const { api, open, addModel, suggestions } = await bench({ launcher });
  const { ids } = await open(file('a.txt', numbered(100).join('\n\n')));
  await addModel();
  await until(() => requests.at(-1)?.texts.length > 4);
  await api.moveCursor({ segmentId: ids[80] });
  await until(async () => (await suggestions([ids[81]])).length > 0);
  expect(await suggestions([ids[80]])).toEqual(['Das Haus 80']);
});

test('a restart translates nothing again, and a new entry only the segments that miss its term', async () => {
  const first = await bench();
  await first.addModel();
  const { projectId, ids } = await first.open(file('a.txt', 'The old Hamelin house\n\nThe house'));
  await first.idle();
  await first.close();

  const { requests, launcher } = watchedEngine();
  const { api, idle, suggestions, events } = await bench({ home: first.home, launcher });
  await api.openProject({ projectId });
  expect(await suggestions(ids)).toEqual(['Das alt Hamelin Haus', 'Das Haus']);
  const { id: glossaryId } = await api.loadGlossary({
    projectId,
    path: file('terms.csv', 'old,betagt\nhouse,Haus'),
  });
  expect(events).toContainEqual({ type: 'suggestionsStale' });
  await until(
    async () => (await api.listSuggestions({ segmentIds: ids }))[0].suggestion.hits[0].outcome === 'steered',
  );
  expect((await api.listSuggestions({ segmentIds: ids }))[0].suggestion).toMatchObject({
    target: ['Das betagt Hamelin Haus'],
    edits: [{ start: 4, end: 10, replaced: 'alt', reason: 'steered' }],
  });
  await api.deleteGlossary({ glossaryId });
  expect(await suggestions(ids)).toEqual(['Das alt Hamelin Haus', 'Das Haus']);
  await idle();
  expect(requests.map(({ texts }) => texts)).toEqual([['The old Hamelin house']]);
});

test('a completion has the tags that are still to come, and gives way to a later one', async () => {
  const { api, open, addModel, idle } = await bench();
  const source = 'The <g id="1">old house</g> is <x id="2"/>red';
  const [segmentId] = (
    await open(file('a.xlf', xliff(`<trans-unit id="a"><source>${source}</source></trans-unit>`)))
  ).ids;
  const complete = async (typed: string) => {
    const completion = await api.completeSegment({ segmentId, typed: parseTagged(typed) });
    return completion && formatTagged(completion.rest);
  };
  expect(await complete('D')).toBeNull();
  await addModel();
  await idle();
  expect(await complete('D')).toBe('as <1>alt Haus</1> ist <2/>rot');
  expect(await complete('Das <1>alt H')).toBe('aus</1> ist <2/>rot');
  expect(await Promise.all([complete('Da'), complete('Das <1>alt Haus</1> ')])).toEqual([
    null,
    'ist <2/>rot',
  ]);
  expect((await api.listAlternatives({ segmentId, before: ['Das '] }))[0]).toBe('alt');
});

test('an engine that dies is restarted; one that keeps dying is reported and can be retried', async () => {
  const fatal = new Set([1, 3, 4, 5]);
  const { launcher } = watchedEngine((count, child) => fatal.has(count) && (child.kill(), true));
  const { api, open, addModel, idle, suggestions } = await bench({ launcher });
  await addModel();
  const { ids } = await open(file('a.txt', numbered(3).join('\n\n')));
  await until(async () => (await api.getEngineStatus()).state === 'failed');
  expect(await suggestions(ids)).toEqual(['Das Haus 0']);
  expect((await api.confirmSegment({ segmentId: ids[1], target: ['Haus'] })).status).toBe('confirmed');
  await api.retryEngine();
  await idle();
  expect(await suggestions([ids[2]])).toEqual(['Das Haus 2']);
});

test('a damaged model is reported when it is added, and is not kept', async () => {
  const { api, done } = await bench();
  const path = writeTinyModel(join(scratch(), 'broken'));
  writeFileSync(join(path, 'source.spm'), 'not a vocabulary');
  await expect(done(api.importModel({ path }))).rejects.toThrow('source.spm');
  expect(await api.listModels()).toEqual([]);
});

test('a chosen model that has gone is named, and the document can still be exported', async () => {
  const { api, open, addModel, home } = await bench();
  const { model } = await addModel();
  const { projectId, documentId } = await open(file('a.txt', 'The house'));
  await api.chooseModel({ projectId, model });
  await api.closeProject();
  rmSync(join(home, 'models'), { recursive: true });
  await api.openProject({ projectId });
  expect(await api.getEngineStatus()).toMatchObject({
    state: 'failed',
    cause: expect.stringContaining(model),
  });
  expect(await api.summariseExport({ documentId })).toMatchObject({ suggested: 0, empty: 1 });
});
