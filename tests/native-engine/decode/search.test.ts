import { readdirSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { extendPaths } from '../../../native-engine/decode/cells.ts';
import { Model } from '../../../native-engine/decode/model.ts';
import { scratch } from '../../support/scratch.ts';
import { writeTinyModel } from '../../support/tiny-model.ts';

const sum = (values: Float32Array) => values.reduce((total, value) => total + value, 0);

describe.each(['marian', 't5'] as const)('%s', (family) => {
  const choice = { folder: writeTinyModel(scratch(), { family }), cacheFolder: scratch(), threads: 1 };
  const sentences = (model: Model) =>
    fc.array(
      fc
        .array(fc.integer({ min: 3, max: 100 }), { minLength: 1, maxLength: 20 })
        .map((ids) => [...ids, model.checkpoint.config.endId]),
      { minLength: 2, maxLength: 6 },
    );

  test.each(['fp32', 'int8'] as const)(
    'a sentence comes out the same alone and in a batch, in %s',
    async (precision) => {
      const model = await Model.load({ ...choice, precision });
      await fc.assert(
        fc.asyncProperty(sentences(model), fc.integer({ min: 1, max: 4 }), async (sources, beam) => {
          const together = await model.search(sources, {
            beam,
            limit: (sentence) => 2 * sources[sentence].length,
          });
          for (const [sentence, source] of sources.entries()) {
            const [[alone]] = await model.search([source], { beam, limit: () => 2 * source.length });
            expect(together[sentence][0].ids).toEqual(alone.ids);
          }
        }),
        { numRuns: 6 },
      );
    },
  );

  test('scoring a whole hypothesis gives the score and the attention that the search had', async () => {
    const model = await Model.load({ ...choice, precision: 'fp32' });
    const { endId } = model.checkpoint.config;
    const sources = [
      [5, 6, 7, endId],
      [9, 10, 11, 12, 13, 14, endId],
    ];
    // Long enough for the cache to grow, and for one sentence to leave the batch early.
    const lengths = [5, 40];
    const found = await model.search(sources, {
      beam: 4,
      limit: () => 99,
      allows: (sentence, ids, id) => ids.length < lengths[sentence] && id !== endId,
    });
    for (const [sentence, [best]] of found.entries()) {
      expect(best.ids).toHaveLength(lengths[sentence]);
      const [scored] = await model.score([sources[sentence]], [best.ids]);
      expect(sum(scored.logProbs.subarray(0, -1))).toBeCloseTo(best.logProb, 3);
      best.attention.forEach((row, index) => {
        const whole = scored.attention[index];
        expect([...row.subarray(0, whole.length)]).toEqual(
          [...whole].map((weight) => expect.closeTo(weight, 4)),
        );
      });
    }
  });

  test('an opening that is read in one step leads on as if it had been searched for', async () => {
    const model = await Model.load({ ...choice, precision: 'fp32' });
    await fc.assert(
      fc.asyncProperty(sentences(model), async (sources) => {
        const options = { beam: 1, limit: () => 24 };
        const whole = (await model.search(sources, options)).map(([best]) => best);
        const openings = whole.map(({ ids }, sentence) => ids.slice(0, 7 * sentence));
        for (const [sentence, [best]] of (await model.search(sources, { ...options, openings })).entries()) {
          expect(best.ids).toEqual(whole[sentence].ids);
          expect(best.attention.map((row) => row[0])).toEqual(
            whole[sentence].attention.map((row) => expect.closeTo(row[0], 4)),
          );
        }
      }),
      { numRuns: 3 },
    );
  });

  test('weights are prepared once, and again if the cache is damaged', async () => {
    const cacheFolder = scratch();
    const load = async () => (await Model.load({ ...choice, cacheFolder })).release();
    await load();
    const file = join(cacheFolder, readdirSync(cacheFolder).find((name) => name.endsWith('.int8')) ?? '');
    const first = statSync(file);
    await load();
    expect(statSync(file).mtimeMs).toBe(first.mtimeMs);
    truncateSync(file, 1000);
    await load();
    expect(statSync(file).size).toBe(first.size);
  });
});

test('the search gives an ended hypothesis the score that scoring it whole gives', async () => {
  const folder = writeTinyModel(scratch(), { dictionary: { house: 'Haus' } });
  const model = await Model.load({ folder, cacheFolder: scratch(), threads: 1, precision: 'fp32' });
  const source = [...model.tokenizer.encodeSource('A house, and then twenty letters').map(({ id }) => id), 0];
  const [[best]] = await model.search([source], { beam: 4, limit: () => 99 });
  expect(model.tokenizer.decode(best.ids).text).toBe('A Haus, and then twenty letters');
  expect(best.cut).toBe(false);
  expect(best.logProb).toBeCloseTo(sum((await model.score([source], [best.ids]))[0].logProbs), 3);
});

test('new cells are free, and as low as they can be', () => {
  expect(
    extendPaths(
      [
        [0, 1],
        [0, 1],
        [0, 3],
      ],
      [1, 1, 2],
    ),
  ).toEqual([
    [0, 1, 2],
    [0, 1, 4],
    [0, 3, 5],
    [0, 3, 5, 6],
  ]);
});
