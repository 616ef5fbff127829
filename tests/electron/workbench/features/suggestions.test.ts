import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../../support/scratch.ts';
import { writeTinyModel } from '../../../support/tiny-model.ts';
import { bench, file, until, watched } from '../harness.ts';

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

test('after a restart or a glossary change nothing is translated again', async () => {
  const first = await bench();
  await first.addModel();
  const { projectId, ids } = await first.open(file('a.txt', 'The old Hamelin house'));
  await first.idle();
  await first.close();

  const { requests, launcher } = watchedEngine();
  const { api, idle, suggestions, events } = await bench({ home: first.home, launcher });
  await api.openProject({ projectId });
  expect(await suggestions(ids)).toEqual(['Das alt Hamelin Haus']);
  await api.loadGlossary({ projectId, path: file('places.csv', 'Hamelin,Hameln') });
  expect(events).toContainEqual({ type: 'suggestionsStale' });
  expect(await api.listSuggestions({ segmentIds: ids })).toMatchObject([
    { suggestion: { target: ['Das alt Hameln Haus'], edits: [{ replaced: 'Hamelin' }] } },
  ]);
  await idle();
  expect(requests).toEqual([]);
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
