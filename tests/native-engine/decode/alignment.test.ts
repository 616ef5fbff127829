import { expect, test } from 'vitest';
import { align } from '../../../native-engine/decode/aligner.ts';
import { findAlignmentSite } from '../../../native-engine/decode/alignment-probe.ts';
import { linksOf } from '../../../native-engine/decode/alignment.ts';
import { Model } from '../../../native-engine/decode/model.ts';
import { Translator } from '../../../native-engine/decode/translator.ts';
import { textOf } from '../../../native-engine/text/span.ts';
import { wordSpans } from '../../../native-engine/text/words.ts';
import { scratch } from '../../support/scratch.ts';
import { writeTinyModel } from '../../support/tiny-model.ts';

const PAIR = { from: 'en', to: 'de' };
const linked = (source, target, links) =>
  links.map((link) => `${textOf(source, link.source)}=${textOf(target, link.target)}`).join(' ');

test('a model that attends by position alone is read at the output step, in the search and in scoring', async () => {
  const names = [...'ABCDEFGHIJKL'].map((letter) => [`${letter}ora`, `${letter}ora`]);
  const dictionary = { ...Object.fromEntries(names), red: 'rot', house: 'Haus' };
  const folder = writeTinyModel(scratch(), { dictionary });
  const model = await Model.load({ folder, cacheFolder: scratch(), threads: 1 });
  expect(await findAlignmentSite(model)).toMatchObject({ delay: 0, layers: [1] });

  const source = 'A red house. The house';
  const [{ text, links }] = await new Translator(model).translate([source], PAIR);
  expect(linked(source, text, links)).toBe('A=A red=rot house=Haus .=. The=The house=Haus');
  expect(await align(model, [{ source, target: text }], PAIR)).toEqual([links]);
  await model.release();
});

test('a word that draws attention from everywhere does not get every link, and an added article gets none', () => {
  const [source, target] = ['big house', 'das große Haus'];
  const weights = [
    [0.02, 0.2],
    [0.4, 0.5],
    [0.05, 0.9],
  ].map((row) => Float32Array.from(row));
  const attention = {
    sourceWords: wordSpans(source),
    targetWords: wordSpans(target),
    tokenCounts: [1, 1],
    weights,
  };
  expect(linked(source, target, linksOf(source, target, attention))).toBe('big=große house=Haus');
});
