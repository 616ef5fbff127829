import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Model } from '../../native-engine/decode/model.ts';
import { gpuPays } from '../../native-engine/runtime/devices.ts';
import { BATCH, trainerOf } from '../support/training.ts';
import { testOperations } from '../support/operations.ts';
import { realModel } from '../support/real-models.ts';
import { scratch } from '../support/scratch.ts';
import { writeTinyModel } from '../support/tiny-model.ts';

/** Chromium's software adapter. With TULKA_REAL_GPU set, the machine's own card is used instead. */
const SOFTWARE_ADAPTER = '/usr/lib/chromium/vk_swiftshader_icd.json';
if (!process.env.TULKA_REAL_GPU && existsSync(SOFTWARE_ADAPTER))
  process.env.VK_DRIVER_FILES = SOFTWARE_ADAPTER;

testOperations('gpu');

interface ProfileEvent {
  cat: string;
  args: { op_name: string; provider?: string };
}

test.each([
  ['a tiny T5', () => writeTinyModel(scratch(), { family: 't5' }), 20],
  ['a trained Marian model', () => realModel('marian-multi30k-en-de'), 4],
])('WebGPU agrees with the CPU on %s, and does the arithmetic', async (_, folder, steps) => {
  const choice = { folder: await folder(), cacheFolder: scratch(), precision: 'fp32' } as const;
  const profiles = scratch();
  const cpu = await Model.load(choice);
  const gpu = await Model.load({ ...choice, device: 'gpu', profile: join(profiles, 'run') });
  const sources = ['A dog runs.', 'Two men sit.'].map((text) => [
    ...cpu.tokenizer.encodeSource(text).map(({ id }) => id),
    cpu.checkpoint.config.endId,
  ]);

  const options = { beam: 2, limit: (sentence: number) => steps / (sentence + 1) };
  const [expected, found] = [await cpu.search(sources, options), await gpu.search(sources, options)];
  expect(found.map(([{ ids, logProb }]) => ({ ids, logProb }))).toEqual(
    expected.map(([{ ids, logProb }]) => ({ ids, logProb: expect.closeTo(logProb, 3) })),
  );
  const targets = expected.map(([{ ids }]) => ids);
  const scores = async (model: Model) =>
    (await model.score(sources, targets)).flatMap(({ logProbs }) => [...logProbs]);
  expect(await scores(gpu)).toEqual((await scores(cpu)).map((logProb) => expect.closeTo(logProb, 3)));

  await gpu.release();
  const products = readdirSync(profiles)
    .flatMap((file) => JSON.parse(readFileSync(join(profiles, file), 'utf8')) as ProfileEvent[])
    .filter(({ cat, args }) => cat === 'Node' && args.provider && /MatMul|Gemm|Attention/.test(args.op_name));
  expect(products.length).toBeGreaterThan(100);
  expect(new Set(products.map(({ args }) => args.provider))).toEqual(new Set(['WebGpuExecutionProvider']));
});

test.each([
  ['t5', 'adapter'],
  ['marian', 'all'],
] as const)('WebGPU trains as the CPU does: %s, %s', async (family, weights) => {
  const choice = {
    folder: writeTinyModel(scratch(), { family }),
    cacheFolder: scratch(),
    precision: 'fp32',
  } as const;
  const train = async (device: 'cpu' | 'gpu') => {
    const trainer = await trainerOf({ ...choice, device }, weights);
    const losses = [];
    for (let step = 0; step < 3; step++) losses.push(await trainer.step(BATCH, { rate: 0.01 }));
    // Off the device and back, as for a checkpoint.
    trainer.restore(await trainer.state());
    losses.push(await trainer.step(BATCH, { rate: 0 }));
    await trainer.release();
    return losses;
  };
  const expected = await train('cpu');
  expect(expected[3]).toBeLessThan(expected[0] - 0.05);
  expect(await train('gpu')).toEqual(expected.map((loss) => expect.closeTo(loss, 2)));
});

test('auto takes a real card, and never a software adapter', async () => {
  expect(await gpuPays(1)).toBe(process.env.TULKA_REAL_GPU !== undefined);
});
