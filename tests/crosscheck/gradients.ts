import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { marianSource } from '../../native-engine/model/import/hub-marian.ts';
import { t5Source } from '../../native-engine/model/import/t5.ts';
import { fingerprint, lossAndGradients, normOf, toleranceFor } from '../support/gradients.ts';
import { writeTinyModel } from '../support/tiny-model.ts';
import { askAll } from './peer.ts';
import { encode, TINY_TEXT } from './translation.ts';
import { scratch, verdict } from './verdict.ts';

async function prepare(family: 'marian' | 't5', weights: 'all' | 'adapter') {
  const folder = writeTinyModel(join(scratch, `gradients-${family}`), { family });
  const { sources, targets } = await encode(folder, TINY_TEXT);
  const batch = sources.map((source, row) => ({
    source,
    target: targets[row],
    ignored: row === 0 ? [2, 3] : [],
  }));
  const ours = await lossAndGradients(folder, join(folder, 'cache'), weights, batch);
  const names: string[] = [];
  const adapter: Record<string, Record<string, number[]>> = {};
  for (const [name, values] of ours.values) {
    const [weight, matrix] = name.split(/\.(down|up)$/);
    const [theirs] = (family === 't5' ? t5Source : marianSource)(weight).names;
    names.push(matrix ? `${theirs}.${matrix}` : theirs);
    if (matrix) (adapter[theirs] ??= {})[matrix] = [...values];
  }
  return { family, weights, batch, ours, request: { task: 'gradients', folder, batch, names, adapter } };
}

/** Also records PyTorch's figures, which the ordinary tests check with no Python. */
export async function checkGradients() {
  const cases = [];
  for (const family of ['marian', 't5'] as const)
    for (const weights of ['all', 'adapter'] as const) cases.push(await prepare(family, weights));
  const answers = askAll<{ loss: number; gradients: number[][] }>(cases.map(({ request }) => request));

  const records = cases.map(({ family, weights, batch, ours }, index) => {
    const { loss, gradients } = answers[index];
    const errors = [...ours.gradients].map(([name, gradient], at) => ({
      name,
      norm: normOf(gradients[at]),
      error: normOf(gradient.map((value, place) => value - gradients[at][place])),
    }));
    const wrong = errors.filter(({ error, norm }) => !(error <= toleranceFor(norm))).map(({ name }) => name);
    const worst = Math.max(
      ...errors.filter(({ norm }) => norm > toleranceFor(0)).map(({ error, norm }) => error / norm),
    );
    const gap = Math.abs(ours.loss - loss);
    verdict(
      `gradients of tiny ${family}, ${weights}`,
      gap < 1e-5 && wrong.length === 0,
      `loss within ${gap.toExponential(1)}, ${errors.length} gradients within ${worst.toExponential(1)} of their norms${wrong.map((name) => `; ${name} differs`).join('')}`,
    );
    const fingerprints = gradients.map((gradient) =>
      fingerprint(gradient).map((value) => Number(value.toPrecision(6))),
    );
    return `${JSON.stringify({ family, weights, batch, loss, fingerprints })}\n`;
  });
  writeFileSync(join(import.meta.dirname, 'tiny-gradients.jsonl'), records.join(''));
}
