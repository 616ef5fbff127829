import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatTagged, parseTagged } from '../../../electron/formats/notation.ts';
import { pseudo } from '../../../electron/formats/pseudo.ts';
import { mergeParts, splitPart } from '../../../electron/formats/recut.ts';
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

test('a sentence is split with its target’s tags renumbered, and merged with both targets', () => {
  const shown = (...parts) => parts.flatMap(({ source, target }) => [source, target].map(formatTagged));
  const whole = { source: parseTagged('<1/>Press <2>A</2>; then <3>B</3>.'), glue: null };
  const [first, second] = splitPart({ ...whole, target: parseTagged('<1/><2>A</2> drücken;<3></3>') }, 8);
  expect(shown(first, second)).toEqual(['Press <1>A</1>;', '<1>A</1> drücken;', 'then <1>B</1>.', '']);
  expect(shown(mergeParts(first, { ...second, target: parseTagged('dann <1>B</1>.') }, 'de'))).toEqual([
    'Press <1>A</1>; then <2>B</2>.',
    '<1>A</1> drücken; dann <2>B</2>.',
  ]);
  expect(splitPart({ source: ['𠮷野'], glue: null, target: [] }, 1)).toBeUndefined();
});

test('after any splits and merges, untouched sentences still give the unit back', () => {
  const moves = fc.array(fc.tuple(fc.nat(), fc.option(fc.nat(12), { freq: 2 })), { minLength: 1 });
  fc.assert(
    fc.property(sources, moves, (source, moves) => {
      fc.pre(/\S/.test(plainText(source)));
      const parts = split(source).map((sentence) => ({ ...sentence, target: [] }));
      for (const [where, offset] of moves) {
        const at = where % parts.length;
        if (offset !== null) parts.splice(at, 1, ...(splitPart(parts[at], offset) ?? [parts[at]]));
        else if (at > 0) parts.splice(at - 1, 2, mergeParts(parts[at - 1], parts[at], 'de'));
      }
      for (const { source } of parts) expect(isWellNested(source) && isNumberedInOrder(source)).toBe(true);
      const untouched = parts.map((part) => ({ ...part, target: part.source }));
      expect(joinUnit(untouched, 'de')).toEqual(source);
    }),
    { numRuns: 1000 },
  );
});
