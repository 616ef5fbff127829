import { basename, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startHubServer } from '../../../support/hub-server.ts';
import { scratch } from '../../../support/scratch.ts';
import { writeTinyModel } from '../../../support/tiny-model.ts';
import { bench, EN_DE, until } from '../harness.ts';

test('an offered model downloads as a job that can be cancelled and taken up again', async () => {
  const fetched = vi.fn(fetch);
  const { api, done, ended, events } = await bench({ fetch: fetched });
  const [{ id, installed, begun }] = await api.listModelOffers(EN_DE);
  expect([installed, begun]).toEqual([false, false]);
  expect(fetched).not.toHaveBeenCalled();

  const hub = await startHubServer({ [id]: writeTinyModel(scratch()) });
  vi.stubEnv('HF_ENDPOINT', hub.url);
  onTestFinished(() => (vi.unstubAllEnvs(), hub.close()));
  hub.send = (name, bytes, response) =>
    name.endsWith('.safetensors') ? response.write(bytes.subarray(0, 1000)) : response.end(bytes);
  const job = await api.downloadModel({ id });
  await until(() => hub.requests.some(({ path }) => path.endsWith('.safetensors')));
  expect((await api.listJobs())[0].fraction).toBeGreaterThan(0);
  await api.cancelJob({ jobId: job.id });
  expect(await ended(job)).toMatchObject({ state: 'cancelled', subject: id });
  expect(await api.listModels()).toEqual([]);
  expect((await api.listModelOffers(EN_DE))[0].begun).toBe(true);

  hub.send = undefined;
  const { model } = await done(api.downloadModel({ id }));
  expect(fetched).toHaveBeenCalledTimes(hub.requests.length);
  expect(events).toContainEqual({ type: 'models' });
  expect((await api.listModelOffers(EN_DE))[0].installed).toBe(true);
  expect(await api.listModels({ from: 'en-GB', to: 'de' })).toMatchObject([{ name: model }]);
  expect(await api.listModels({ from: 'de', to: 'en' })).toEqual([]);
});

test('a model that was added from its folder is not offered again', async () => {
  const { api, done } = await bench();
  const [{ id }] = await api.listModelOffers(EN_DE);
  await done(api.importModel({ path: writeTinyModel(join(scratch(), basename(id))) }));
  expect((await api.listModelOffers(EN_DE))[0].installed).toBe(true);
});
