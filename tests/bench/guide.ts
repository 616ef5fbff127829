// Fits the weights in native-engine/decode/guide/evidence.ts, so that development references become likeliest.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { evidenceOf, WEIGHTS } from '../../native-engine/decode/guide/evidence.ts';
import { seededRandom, shuffled } from '../../native-engine/train/random.ts';
import { DEV_CACHE } from '../support/data.ts';
import { recordSteps, type Step } from './guide-steps.ts';

const CORPORA = {
  'libreoffice-help-en-de/dev': 500,
  'libreoffice-ui-en-de/dev': 300,
  'wmt-de-en/newstest2018': 150,
};
const PASSES = 6;
const BATCH = 64;
const SHRINKAGE = 1e-4;

const names = Object.keys(WEIGHTS) as (keyof typeof WEIGHTS)[];

function compact({ written, logProbs, occasions }: Step) {
  return [...logProbs].map(([id, logProb]) => ({
    logProb,
    written: id === written,
    evidence: (occasions.get(id) ?? [])
      .map(evidenceOf)
      .map((evidence) => names.map((name) => evidence[name])),
  }));
}

/** The written token's loss and whether it is the likeliest. Adds the loss's gradient to `gradient`. */
function judge(tokens: ReturnType<typeof compact>, weights: Float64Array, gradient?: Float64Array) {
  const scored = tokens.map(({ logProb, written, evidence }) => {
    const bonuses = evidence.map((row) => row.reduce((sum, value, index) => sum + value * weights[index], 0));
    const bonus = bonuses.length ? Math.max(...bonuses) : 0;
    return { written, odds: Math.exp(logProb + bonus), row: evidence[bonuses.indexOf(bonus)] };
  });
  const total = scored.reduce((sum, { odds }) => sum + odds, 0);
  for (const { written, odds, row } of gradient ? scored : []) {
    row?.forEach((value, index) => gradient && (gradient[index] += value * (odds / total - Number(written))));
  }
  const odds = scored.find(({ written }) => written)?.odds ?? 0;
  return { loss: -Math.log(odds / total), right: scored.every((other) => other.odds <= odds) };
}

const sets = [];
for (const [name, lines] of Object.entries(CORPORA)) {
  // Delete these files after a change to the learner or to the cues.
  const file = join(DEV_CACHE, `guide-${name.split('/')[0]}`);
  if (!existsSync(file)) writeFileSync(file, serialize(await recordSteps(name, lines)));
  sets.push({ name, steps: (deserialize(readFileSync(file)) as Step[]).map(compact) });
}

const [weights, squares] = [new Float64Array(names.length), new Float64Array(names.length)];
const random = seededRandom(1);
for (let pass = 0; pass < PASSES; pass++) {
  const steps = shuffled(
    sets.flatMap((set) => set.steps),
    random,
  );
  for (let first = 0; first < steps.length; first += BATCH) {
    const gradient = weights.map((weight) => SHRINKAGE * BATCH * weight);
    for (const step of steps.slice(first, first + BATCH)) judge(step, weights, gradient);
    gradient.forEach(
      (slope, index) => (weights[index] -= (0.3 * slope) / Math.sqrt((squares[index] += slope ** 2) + 1)),
    );
  }
}

for (const { name, steps } of sets) {
  const figures = [new Float64Array(names.length), weights].map((tried) => {
    const results = steps.map((step) => judge(step, tried));
    const loss = results.reduce((sum, result) => sum + result.loss, 0) / steps.length;
    return `loss ${loss.toFixed(3)}, ${((100 * results.filter(({ right }) => right).length) / steps.length).toFixed(1)}% right`;
  });
  console.log(`${name}: ${figures.join(' → ')}`);
}
console.log(Object.fromEntries(names.map((name, index) => [name, Number(weights[index].toFixed(2))])));
