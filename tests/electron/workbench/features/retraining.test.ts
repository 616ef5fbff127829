import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../../support/scratch.ts';
import { writeTinyModel } from '../../../support/tiny-model.ts';
import { bench, file, holds, until, watched } from '../harness.ts';

const memory = (count) =>
  file(
    'old.tsv',
    Array.from({ length: count }, (_, n) => `The house is red ${n}\tder und die und der\n`).join(''),
  );

async function withMemory(count, options) {
  const workbench = await bench(options);
  // Its weights are random, so any training betters it.
  await workbench.done(workbench.api.importModel({ path: writeTinyModel(join(scratch(), 'random')) }));
  const project = await workbench.open(file('a.txt', 'The house'));
  await workbench.done(workbench.api.importMemory({ memoryId: project.memoryId, path: memory(count) }));
  return { ...workbench, ...project };
}

test('a retraining can be paused and outlasts a restart; its version can be rolled back, and goes with its entries', async () => {
  const stalled = watched(({ method }) => method === 'advanceRetraining');
  const first = await withMemory(60, { launcher: stalled.launcher });
  const { memoryId, projectId, home } = first;
  await first.api.retrain({ memoryId });
  await expect(first.api.retrain({ memoryId })).rejects.toThrow('not done');
  await until(() => stalled.calls('advanceRetraining').length > 0);
  await first.api.pauseRetraining({ memoryId });
  expect(await first.api.getRetraining({ memoryId })).toMatchObject({ state: 'paused', weights: 'adapter' });
  await first.api.resumeRetraining({ memoryId });
  await first.close();

  const { launcher, calls } = watched();
  const { api, done, confirm, learnt, entries } = await bench({ home, launcher });
  const { report } = await done((await api.listJobs())[0]);
  expect(calls('planRetraining')).toEqual([]);
  expect(report).toMatchObject({ pairs: 56, heldOut: 4, baseline: 'base', better: true });
  const [retrained, original] = await api.listVersions({ memoryId });
  expect([retrained.active, original.active]).toEqual([true, false]);
  await api.openProject({ projectId });
  await learnt(60);
  expect(calls('learn')).toHaveLength(4);

  await api.activateVersion({ versionId: original.id });
  await learnt(0);
  await api.deleteMemoryEntries({ memoryId, entryIds: [(await entries(memoryId))[0].id] });
  expect(await api.listVersions({ memoryId })).toMatchObject([{ id: original.id, active: true }]);
  expect(readdirSync(join(home, 'learning'))).not.toContain(String(retrained.id));

  await confirm(first.ids[0], 'der die');
  await learnt(1);
  await api.deleteMemoryEntries({ memoryId, entryIds: [(await entries(memoryId))[0].id] });
  expect(await api.getRetraining({ memoryId }), 'what was rolled back is not rebuilt').toBeNull();
});

test('a deletion starts a retraining again without the entry, and cancelling leaves nothing', async () => {
  const { launcher, calls } = watched(({ method }) => method === 'advanceRetraining');
  const { api, memoryId, entries, home } = await withMemory(21, { launcher });
  const deleteLast = async () =>
    api.deleteMemoryEntries({ memoryId, entryIds: [(await entries(memoryId))[0].id] });
  await api.retrain({ memoryId, weights: 'all' });
  await until(() => calls('advanceRetraining').length === 1);
  await deleteLast();
  await until(() => calls('advanceRetraining').length === 2);
  expect(holds(home, 'red 20')).toBe(false);
  await api.cancelJob({ jobId: (await api.listJobs())[0].id });
  expect(await api.getRetraining({ memoryId })).toBeNull();
  expect(readdirSync(join(home, 'learning'))).toEqual([]);
  await deleteLast();
  await expect(api.retrain({ memoryId })).rejects.toThrow('needs 20 different pairs, and a has 19');
});

test('a model that is new to many confirms is rebuilt by retraining', async () => {
  const { launcher, calls } = watched(({ method }) => method === 'advanceRetraining');
  const { api, open, addModel, confirm } = await bench({ launcher });
  const { ids } = await open(file('a.txt', Array.from({ length: 201 }, (_, n) => `${n} house`).join('\n\n')));
  for (const id of ids) await confirm(id, `${id} Haus`);
  await addModel();
  await until(() => calls('planRetraining').length > 0);
  expect(calls('planRetraining')[0][2].pairs).toHaveLength(191);
  expect(await api.getLearningStatus()).toMatchObject({ state: 'rebuilding' });
  expect(calls('learn')).toEqual([]);
});
