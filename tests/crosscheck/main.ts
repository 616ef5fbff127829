import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { ModelLibrary } from '../../electron/workbench/models/library.ts';
import { Model } from '../../native-engine/decode/model.ts';
import { openCheckpoint } from '../../native-engine/model/import/open.ts';
import { readSentencePiece } from '../../native-engine/text/sentencepiece.ts';
import { corpus } from '../support/data.ts';
import { compareWithReference, differingWeights, type Reference } from '../support/parity.ts';
import { realModel, type RealModel } from '../support/real-models.ts';
import { writeTinyModel } from '../support/tiny-model.ts';
import { randomMarian, sentencePieceSplit, transformersReference } from './peer.ts';

const TOLERANCE = 1e-3;
/** Between two pieces this close, the order of fp32 sums decides. */
const TIE = 1e-5;
const PAIR = { from: 'en', to: 'de' };
const T5_PREFIX = 'translate English to German: ';

const scratch = mkdtempSync(join(tmpdir(), 'tulka-crosscheck-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

function verdict(subject: string, passed: boolean, figures: string) {
  console.log(`${passed ? 'ok  ' : 'FAIL'}  ${subject}: ${figures}`);
  if (!passed) process.exitCode = 1;
}

const countSame = (ours: unknown[], theirs: unknown[]) =>
  ours.filter((item, index) => isDeepStrictEqual(item, theirs[index])).length;

function sentences(name: string, count: number, prefix = '') {
  const [sources, targets] = ['en', 'de'].map((language) => corpus(`${name}.${language}`).slice(0, count));
  return { sources, targets, prefix };
}

async function encode(folder: string, text: { sources: string[]; targets: string[] }) {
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

async function checkOutput(subject: string, folder: string, reference: Reference) {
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

async function checkModel(
  subject: string,
  folder: string,
  text: ReturnType<typeof sentences>,
  limit: number,
  theirFolder = folder,
) {
  const reference = transformersReference(theirFolder, text, limit);
  const { sources, targets } = await encode(folder, text);
  const same = countSame([...sources, ...targets], [...reference.sources, ...reference.targets]);
  verdict(subject, same === 2 * sources.length, `the same ids on ${same} of ${2 * sources.length} sentences`);
  await checkOutput(subject, folder, reference);
}

async function trained(name: RealModel, corpusName: string, prefix?: string) {
  await checkModel(
    `${name} on ${corpusName}`,
    await realModel(name),
    sentences(corpusName, 100, prefix),
    128,
  );
}

async function random(size: 'base' | 'big') {
  const folder = await randomMarian(size);
  const text = sentences('multi30k/val', 100);
  const sameWeights = (subject: string, ours: string, theirs: string) => {
    const names = differingWeights(openCheckpoint(ours), openCheckpoint(join(folder, theirs)));
    verdict(
      `${size} Marian, ${subject}`,
      names.length === 0,
      `${names.length} weights differ from ${theirs}`,
    );
  };
  await checkModel(`${size} Marian, safetensors`, join(folder, 'safetensors'), text, 6);
  for (const format of ['pytorch-zip', 'pytorch-legacy'])
    sameWeights(format, join(folder, format), 'safetensors');
  const release = await new ModelLibrary({ home: scratch }).import(join(folder, 'release.zip'));
  sameWeights('OPUS-MT zip', release.folder, 'converted');
  await checkModel(
    `${size} Marian, OPUS-MT zip`,
    release.folder,
    sentences('multi30k/val', 10),
    6,
    join(folder, 'converted'),
  );
}

async function splitting() {
  const names = ['en', 'de', 'lt', 'tr', 'zh', 'ja', 'ar'].map((language) => `ntrex/test.${language}`);
  const lines = [...names, 'libreoffice-help-en-de/dev.de', 'libreoffice-ui-en-de/dev.en'].flatMap(corpus);
  lines.push(
    'pay ........ to __________',
    'ﬁ ½ ㍿ 𝐀𝐁 😀😀 e\u0301 A\u030a\u200b\u00ad x\ty\u0001 ¨a ▁b ▁',
    '</s> <unk>',
    ' ',
    '',
  );
  for (const [model, name] of [
    ['t5-small', 'spiece.model'],
    ['marian-multi30k-en-de', 'target.spm'],
  ] as const) {
    const file = join(await realModel(model), name);
    const { split } = readSentencePiece(readFileSync(file));
    const ours = lines.map((line) => split(line).map(({ piece }) => piece));
    const same = countSame(ours, sentencePieceSplit(file, lines));
    verdict(
      `${model} pieces`,
      same === lines.length,
      `as SentencePiece's on ${same} of ${lines.length} lines`,
    );
  }
}

/** Also records the references, which the ordinary tests check with no Python. */
async function tiny() {
  const text = {
    sources: [
      'The house is small.',
      'Yes',
      'It costs 2.200.112 €, and nothing is said of the rest of the long list of things.',
    ],
    targets: ['Das Haus ist klein.', 'Ja', 'Es kostet 2.200.112 €, und über den Rest wird nichts gesagt.'],
  };
  const records = [];
  for (const options of [
    { family: 'marian' },
    { family: 't5' },
    { dictionary: { house: 'Haus', is: 'ist' } },
  ] as const) {
    const folder = writeTinyModel(join(scratch, `tiny-${records.length}`), options);
    const reference = transformersReference(folder, await encode(folder, text), 20);
    await checkOutput(`tiny ${JSON.stringify(options)}`, folder, reference);
    records.push(JSON.stringify({ options, ...reference }));
  }
  writeFileSync(join(import.meta.dirname, 'tiny-references.jsonl'), `${records.join('\n')}\n`);
}

const CHECKS: Record<string, () => Promise<void>> = {
  tiny,
  splitting,
  marian: async () => {
    for (const part of ['val', 'test2016']) await trained('marian-multi30k-en-de', `multi30k/${part}`);
  },
  't5-small': () => trained('t5-small', 'wmt-en-de/newstest2017', T5_PREFIX),
  't5-base': () => trained('t5-base', 'wmt-en-de/newstest2017', T5_PREFIX),
  base: () => random('base'),
  big: () => random('big'),
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CHECKS)) {
  if (name in CHECKS) await CHECKS[name]();
  else verdict(name, false, `not one of ${Object.keys(CHECKS).join(', ')}`);
}
