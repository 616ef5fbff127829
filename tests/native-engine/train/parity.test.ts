import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { fingerprint, lossAndGradients, toleranceFor } from '../../support/gradients.ts';
import { scratch } from '../../support/scratch.ts';
import { writeTinyModel } from '../../support/tiny-model.ts';

/** Recorded by `npm run crosscheck -- gradients`. */
const references = readFileSync(new URL('../../crosscheck/tiny-gradients.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

it.each(references)(
  'has the loss and gradients that PyTorch had: $family, $weights',
  async ({ family, weights, batch, loss, fingerprints }) => {
    const ours = await lossAndGradients(writeTinyModel(scratch(), { family }), scratch(), weights, batch);
    expect(ours.loss).toBeCloseTo(loss, 4);
    expect(ours.gradients.size).toBe(fingerprints.length);
    const wrong = [...ours.gradients].filter(([, gradient], index) => {
      const theirs = fingerprints[index];
      return !fingerprint(gradient).every(
        (value, at) => Math.abs(value - theirs[at]) <= toleranceFor(theirs[0]),
      );
    });
    expect(wrong.map(([name]) => name)).toEqual([]);
  },
);
