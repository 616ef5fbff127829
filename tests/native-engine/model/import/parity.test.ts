import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { Model } from '../../../../native-engine/decode/model.ts';
import { compareWithReference } from '../../../support/parity.ts';
import { scratch } from '../../../support/scratch.ts';
import { writeTinyModel } from '../../../support/tiny-model.ts';

/** Recorded by `npm run crosscheck -- tiny`. */
const references = readFileSync(new URL('../../../crosscheck/tiny-references.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

it.each(references)('gives what Transformers gave for the tiny model $options', async (reference) => {
  const folder = writeTinyModel(scratch(), reference.options);
  const model = await Model.load({ folder, cacheFolder: scratch(), precision: 'fp32', threads: 1 });
  const { difference, partings } = await compareWithReference(model, reference);
  await model.release();
  expect(difference).toBeLessThan(1e-3);
  expect(partings).toEqual([]);
});
