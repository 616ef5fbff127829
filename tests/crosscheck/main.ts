import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ModelLibrary } from '../../electron/workbench/models/library.ts';
import { openCheckpoint } from '../../native-engine/model/import/open.ts';
import { readSentencePiece } from '../../native-engine/text/sentencepiece.ts';
import { corpus } from '../support/data.ts';
import { differingWeights } from '../support/parity.ts';
import { realModel, type RealModel } from '../support/real-models.ts';
import { writeTinyModel } from '../support/tiny-model.ts';
import { checkAdapterExport, checkExports } from './export.ts';
import { checkGradients } from './gradients.ts';
import { randomMarian, sentencePieceSplit, transformersReference } from './peer.ts';
import { checkTer } from './ter.ts';
import {
  checkModel,
  checkOutput,
  countSame,
  encode,
  sentences,
  T5_PREFIX,
  TINY_TEXT,
} from './translation.ts';
import { scratch, verdict } from './verdict.ts';

async function trained(name: RealModel, corpusName: string, prefix?: string) {
  const [folder, text] = [await realModel(name), sentences(corpusName, 100, prefix)];
  await checkModel(`${name} on ${corpusName}`, folder, text, transformersReference(folder, text, 128));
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
  const plain = join(folder, 'safetensors');
  await checkModel(`${size} Marian, safetensors`, plain, text, transformersReference(plain, text, 6));
  for (const format of ['pytorch-zip', 'pytorch-legacy'])
    sameWeights(format, join(folder, format), 'safetensors');
  const release = await new ModelLibrary({ home: scratch }).import(join(folder, 'release.zip'));
  sameWeights('OPUS-MT zip', release.folder, 'converted');
  const few = sentences('multi30k/val', 10);
  await checkModel(
    `${size} Marian, OPUS-MT zip`,
    release.folder,
    few,
    transformersReference(join(folder, 'converted'), few, 6),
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
  const records = [];
  for (const options of [
    { family: 'marian' },
    { family: 't5' },
    { dictionary: { house: 'Haus', is: 'ist' } },
  ] as const) {
    const folder = writeTinyModel(join(scratch, `tiny-${records.length}`), options);
    const reference = transformersReference(folder, await encode(folder, TINY_TEXT), 20);
    await checkOutput(`tiny ${JSON.stringify(options)}`, folder, reference);
    records.push(JSON.stringify({ options, ...reference }));
  }
  writeFileSync(join(import.meta.dirname, 'tiny-references.jsonl'), `${records.join('\n')}\n`);
}

const CHECKS: Record<string, () => Promise<void> | void> = {
  tiny,
  splitting,
  ter: checkTer,
  gradients: checkGradients,
  export: checkExports,
  adapter: checkAdapterExport,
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
