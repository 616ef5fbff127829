import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatTagged, parseTagged } from '../../../electron/formats/notation.ts';
import { pseudo } from '../../../electron/formats/pseudo.ts';
import { plainText } from '../../../electron/formats/segment.ts';
import { joinUnit, splitUnit } from '../../../electron/formats/split.ts';
import { splitSentences } from '../../../native-engine/text/sentences.ts';
import { carelessTargets, isNumberedInOrder, isWellNested, sources } from '../../support/segments.ts';

const split = (source) => splitUnit(source, splitSentences(plainText(source), 'en'));

function join(source, targets, to) {
  const sentences = split(parseTagged(source)).map((sentence, index) => ({
    ...sentence,
    target: targets[index] === undefined ? sentence.source : parseTagged(targets[index]),
  }));
  return formatTagged(joinUnit(sentences, to));
}

test.each([
  ['Press <1>Save</1>. Then <2>Close</2>.', ['Press <1>Save</1>.', 'Then <1>Close</1>.']],
  ['It is <1>red. So</1> stop.', ['It is <1>red.</1>', '<1>So</1> stop.']],
  ['<1>Stop. Look.</1> <2>Go <3>on</3>.</2>', ['Stop.', 'Look.', 'Go <1>on</1>.']],
  ['<1/> Stop.<2/> <3/>Go.<4/>', ['Stop.', 'Go.']],
  ['<1><2/>Go</1> on.', ['<1>Go</1> on.']],
  ['Page <1/> of <2/>', ['Page <1/> of <2/>']],
  ['<1/> shall pay.', ['<1/> shall pay.']],
])('splits %s', (source, expected) => {
  expect(split(parseTagged(source)).map((sentence) => formatTagged(sentence.source))).toEqual(expected);
});

test('glue keeps the shape that projects have stored', () => {
  expect(split(parseTagged('<1>Stop.</1> Go <2/> on. ')).map(({ glue }) => glue)).toEqual([
    { before: [{ kind: 'open', id: 1 }], after: [{ kind: 'close', id: 1 }], tags: [] },
    { before: [' '], after: [' '], tags: [2] },
  ]);
});

test.each([
  [
    'It is <1>red. So</1> stop.',
    ['<1>Rot</1> ist es.', 'Halt <1>also</1>.'],
    'de',
    '<1>Rot</1> ist es.<1> </1>Halt <1>also</1>.',
  ],
  ['Stop.  Go.', ['停。', '走。'], 'zh-Hant', '停。走。'],
  ['Stop.\tGo.', ['止まれ。', '行け。'], 'ja', '止まれ。\t行け。'],
  ['Stop. Go.', [], 'ja', 'Stop. Go.'],
  ['停。走。', ['Stop.', 'Go.'], 'en', 'Stop. Go.'],
  ['停。<1/>走。', ['Stop.', 'Go.'], 'en', 'Stop.<1/> Go.'],
  ['停。走。', ['Stop. ', 'Go.'], 'en', 'Stop. Go.'],
  ['See <1/> it. Go <2>on</2>.', ['Sieh.', '<1>Weiter.<7/>'], 'de', 'Sieh.<1/> <2>Weiter.</2>'],
])('joins %s from %j into %s', (source, targets, to, expected) => {
  expect(join(source, targets, to)).toBe(expected);
});

test('untouched sentences give the unit back, after their glue has been stored as JSON', () => {
  fc.assert(
    fc.property(sources, fc.constantFrom('de', 'zh', undefined), (source, to) => {
      fc.pre(/\S/.test(plainText(source)));
      const sentences = JSON.parse(JSON.stringify(split(source)));
      for (const { source } of sentences)
        expect(isWellNested(source) && isNumberedInOrder(source)).toBe(true);
      const untouched = sentences.map((sentence) => ({ ...sentence, target: sentence.source }));
      expect(joinUnit(untouched, to)).toEqual(source);
    }),
    { numRuns: 2000 },
  );
});

test('careless targets join into a well-nested unit with every standalone tag once', () => {
  const standalone = (segment) => segment.flatMap((run) => (run.kind === 'standalone' ? run.id : [])).sort();
  fc.assert(
    fc.property(sources, carelessTargets, (source, target) => {
      fc.pre(/\S/.test(plainText(source)));
      const sentences = split(source).map((sentence) => ({ ...sentence, target: pseudo(target) }));
      const joined = joinUnit(sentences, 'de');
      expect(isWellNested(joined)).toBe(true);
      expect(standalone(joined)).toEqual(standalone(source));
      expect(plainText(joined).split(plainText(pseudo(target)))).toHaveLength(sentences.length + 1);
    }),
    { numRuns: 500 },
  );
});
