import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Model } from '../../native-engine/decode/model.ts';
import { openCheckpoint } from '../../native-engine/model/import/open.ts';
import { corpus } from '../support/data.ts';
import { compareWithReference, type Reference } from '../support/parity.ts';
import { scratch, verdict } from './verdict.ts';

interface Text {
  sources: string[];
  targets: string[];
}

export const TINY_TEXT = {
  sources: [
    'The house is small.',
    'Yes',
    'It costs 2.200.112 €, and nothing is said of the rest of the long list of things.',
  ],
  targets: ['Das Haus ist klein.', 'Ja', 'Es kostet 2.200.112 €, und über den Rest wird nichts gesagt.'],
};

const TOLERANCE = 1e-3;
/** Between two pieces this close, the order of fp32 sums decides. */
const TIE = 1e-5;
export const PAIR = { from: 'en', to: 'de' };
export const T5_PREFIX = 'translate English to German: ';

export const countSame = (ours: unknown[], theirs: unknown[]) =>
  ours.filter((item, index) => isDeepStrictEqual(item, theirs[index])).length;

export function sentences(name: string, count: number, prefix = '') {
  const [sources, targets] = ['en', 'de'].map((language) => corpus(`${name}.${language}`).slice(0, count));
  return { sources, targets, prefix };
}

export async function encode(folder: string, text: Text) {
  const checkpoint = openCheckpoint(folder);
  const tokenizer = await checkpoint.loadTokenizer();
  const lead = checkpoint.lead(PAIR, tokenizer);
  return {
    sources: text.sources.map((line) => [
      ...lead,
      ...tokenizer.encodeSource(line).map(({ id }) => id),
      checkpoint.config.endId,
    ]),
    targets: text.targets.map((line) => tokenizer.encodeTarget(line).map(({ id }) => id)),
  };
}

export async function checkOutput(subject: string, folder: string, reference: Reference) {
  const cacheFolder = join(scratch, 'cache');
  const model = await Model.load({ folder, cacheFolder, precision: 'fp32', threads: 1 });
  const { difference, partings } = await compareWithReference(model, reference);
  await model.release();
  rmSync(cacheFolder, { recursive: true });
  const gaps = partings.map((gap) => `; one parts at a gap of ${gap.toExponential(1)}`);
  const count = reference.sources.length;
  verdict(
    subject,
    difference <= TOLERANCE && partings.every((gap) => gap < TIE),
    `log-probabilities within ${difference.toExponential(1)}, greedy output identical on ${count - partings.length} of ${count}${gaps.join('')}`,
  );
}

/** Compares our model in `folder` with what Transformers made of the same text. */
export async function checkModel(subject: string, folder: string, text: Text, reference: Reference) {
  const { sources, targets } = await encode(folder, text);
  const same = countSame([...sources, ...targets], [...reference.sources, ...reference.targets]);
  verdict(subject, same === 2 * sources.length, `the same ids on ${same} of ${2 * sources.length} sentences`);
  await checkOutput(subject, folder, reference);
}
