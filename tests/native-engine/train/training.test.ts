import { copyFileSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { Model } from '../../../native-engine/decode/model.ts';
import { Reader } from '../../../native-engine/decode/reader.ts';
import { MERGED_ADAPTER } from '../../../native-engine/model/adapter-file.ts';
import { openModel } from '../../../native-engine/model/choice.ts';
import { createTrainerService } from '../../../native-engine/service/trainer-service.ts';
import { examplesOf } from '../../../native-engine/train/examples.ts';
import { batchesOf } from '../../../native-engine/train/schedule.ts';
import { scratch } from '../../support/scratch.ts';
import { writeTinyModel } from '../../support/tiny-model.ts';
import { BATCH, trainerOf } from '../../support/training.ts';

const PAIR = { from: 'en', to: 'de' };
const choiceOf = (family: 'marian' | 't5') => ({
  folder: writeTinyModel(scratch(), { family }),
  cacheFolder: scratch(),
  threads: 1,
});
const choice = choiceOf('marian');
const pairs = ['cat', 'dog', 'cow', 'hen'].map((word) => ({
  source: `the ${word}`,
  target: `der ${word}en`,
}));

describe.each(['marian', 't5'] as const)('%s', (family) => {
  test.each(['adapter', 'all'] as const)('training lowers the loss: %s', async (weights) => {
    const trainer = await trainerOf(choiceOf(family), weights);
    const first = await trainer.step(BATCH, { rate: 0.01 });
    for (let step = 0; step < 30; step++) await trainer.step(BATCH, { rate: 0.01 });
    expect(await trainer.step(BATCH, { rate: 0 })).toBeLessThan(0.75 * first);
  });
});

test('a step is not applied if its loss is too great, or not a number', async () => {
  const trainer = await trainerOf(choice, 'all');
  const { values } = await trainer.state();
  const before = values.slice();
  await trainer.step(BATCH, { rate: 0.01, worstLoss: 0.001 });
  expect(values).toEqual(before);
  const last = values.length - 1;
  values[last] = before[last] = NaN;
  expect(await trainer.step(BATCH, { rate: 0.01 })).toBeNaN();
  expect(values).toEqual(before);
});

test('a lesson is learnt once, the same each time, and a damaged adapter counts as none', async () => {
  const service = createTrainerService();
  const [first, second] = [join(scratch(), 'adapter'), join(scratch(), 'adapter')];
  const lesson = { ...PAIR, pairs, mark: 7 };
  for (const adapter of [first, second, second]) await service.learn({ ...choice, adapter }, lesson);
  expect(readFileSync(second).equals(readFileSync(first))).toBe(true);
  expect(await service.markOf(first)).toBe(7);
  truncateSync(first, 5000);
  expect(await service.markOf(first)).toBe(0);
});

test('a loaded model follows its adapter, and an export has it merged in', async () => {
  const service = createTrainerService();
  const adapted = { ...choice, precision: 'fp32', adapter: join(scratch(), 'adapter') } as const;
  const decode = async (model: Model) =>
    (await model.search([[5, 6, 7, 0]], { beam: 1, limit: () => 4 }))[0][0];
  const model = await Model.load(adapted);
  const base = await decode(model);
  expect(base.logProb).toBeCloseTo(
    (await decode(await Model.load({ ...adapted, adapter: undefined }))).logProb,
    5,
  );

  await service.learn(adapted, { ...PAIR, pairs, mark: 1 });
  const learnt = await decode(model);
  expect(learnt.logProb).not.toBeCloseTo(base.logProb, 2);
  const folder = join(scratch(), 'exported');
  await service.exportModel(adapted, folder);
  expect(await decode(await Model.load({ ...adapted, folder, adapter: undefined }))).toMatchObject({
    ids: learnt.ids,
    logProb: expect.closeTo(learnt.logProb, 3),
  });
});

test.each(['adapter', 'all'] as const)(
  'a retraining that loses its process ends as one that does not: %s',
  async (weights) => {
    const [whole, broken] = [scratch(), scratch()];
    await createTrainerService().planRetraining({ ...choice, device: 'cpu' }, whole, {
      ...PAIR,
      pairs,
      weights,
      mark: 3,
    });
    copyFileSync(join(whole, 'plan.json'), join(broken, 'plan.json'));
    // A clock that runs so fast that each call takes one step.
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 600));
    const finish = async (folder: string, serviceFor: () => ReturnType<typeof createTrainerService>) => {
      for (let calls = 1; ; calls++) {
        const progress = await serviceFor().advanceRetraining(choice, folder);
        if (progress.result) return { ...progress, calls, result: progress.result };
      }
    };
    const service = createTrainerService();
    const [expected, found] = [
      await finish(whole, () => service),
      await finish(broken, createTrainerService),
    ];
    clock.mockRestore();
    expect(found.calls).toBeGreaterThan(1);
    expect(found.losses).toEqual(expected.losses);
    const bytes = ({ result }: { result: string }) =>
      readFileSync(weights === 'all' ? join(result, 'model.safetensors') : result);
    expect(bytes(found).equals(bytes(expected))).toBe(true);
  },
);

test('after the search for a GPU has killed the process, auto trains on the CPU', async () => {
  const [service, folder] = [createTrainerService(), scratch()];
  writeFileSync(join(folder, 'probing'), '');
  await service.planRetraining(choice, folder, { ...PAIR, pairs, weights: 'adapter', mark: 1 });
  expect(await service.advanceRetraining(choice, folder)).toMatchObject({ device: 'cpu' });
});

test('what the vocabulary lacks is learnt as a placeholder or not at all, and uneven pairs are left out', async () => {
  const model = await openModel(choice);
  const examples = (source: string, target: string) =>
    examplesOf(new Reader(model), { source, target }, PAIR);
  const [copied] = examples('the {n} cat', 'der {n} Kater');
  expect(model.tokenizer.decode(copied.target).text).toBe('der X1 Kater');
  const [added] = examples('the cat', 'der ☃ Kater');
  expect(added.ignored).toEqual([added.target.indexOf(model.tokenizer.unknownId)]);
  expect(examples('One cat. Two dogs.', 'Ein Kater. Zwei Hunde.')).toHaveLength(2);
  expect(examples('cat', 'asdf jkl '.repeat(6))).toEqual([]);
});

test('every pass of a run has every example once', () => {
  const examples = Array.from({ length: 300 }, (_, index) => ({
    source: new Array(1 + (index % 40)).fill(3),
    target: [index],
  }));
  const counts = Map.groupBy(batchesOf(examples).flat(), ({ target }) => target[0]);
  expect(counts.size).toBe(300);
  expect(new Set([...counts.values()].map(({ length }) => length)).size).toBe(1);
});

test('text unlike the memory gets only part of an adapter, also of one that is merged in', async () => {
  const service = createTrainerService();
  const adapted = { ...choice, precision: 'fp32', adapter: join(scratch(), 'adapter') } as const;
  await service.learn(adapted, { ...PAIR, pairs, mark: 1 });
  const folder = join(scratch(), 'merged');
  await service.exportModel(adapted, folder);
  copyFileSync(adapted.adapter, join(folder, MERGED_ADAPTER));

  const scores = [];
  for (const model of [
    await Model.load(adapted),
    await Model.load({ ...adapted, folder, adapter: undefined }),
  ]) {
    const strengths = ['the dog and the hen', 'shares fell sharply'].map((text) =>
      model.adapters?.strengthFor(text),
    );
    expect(strengths).toEqual([1, 0.4]);
    for (const strength of strengths) {
      const [[best]] = await model.search(
        [[5, 6, 7, 0]],
        { beam: 1, limit: () => 4 },
        model.adapters?.feeds(strength),
      );
      scores.push(best.logProb);
    }
  }
  expect(scores[1]).not.toBeCloseTo(scores[0], 2);
  expect(scores.slice(2)).toEqual(scores.slice(0, 2).map((score) => expect.closeTo(score, 3)));
});
