import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatTagged, parseTagged } from '../../electron/formats/notation.ts';
import { segmentOf } from '../../electron/formats/segment.ts';
import { firstWord, isMissed, restAfter } from '../../renderer/suggestions/rest.ts';

test.each([
  ['', 'Auf <1>OK</1>', 'Auf <1>OK</1>'],
  ['Auf <1>O', 'Auf <1>OK</1>.', 'K</1>.'],
  ['Auf <1>', 'Auf <1>OK</1>', 'OK</1>'],
  ['Auf O', 'Auf <1>OK</1>', undefined],
  ['Auf OK!', 'Auf OK', undefined],
])('"%s" in "%s" is followed by %s', (typed, whole, rest) => {
  const found = restAfter(parseTagged(typed), parseTagged(whole));
  expect(found && formatTagged(found)).toBe(rest);
});

test.each([
  ['fläche, um zu', 'fläche,'],
  [' auf <1>OK</1> jetzt', ' auf'],
  [' <1>OK</1> jetzt', ' <1>OK</1>'],
  ['保存文件', '保存'],
  ['.', '.'],
])('the first word of "%s" is "%s"', (rest, word) => {
  expect(formatTagged(firstWord(parseTagged(rest)))).toBe(word);
});

test('word by word, all of a completion is taken', () => {
  const run = fc.constantFrom('ab', ' ', ', ', '文', '„', { kind: 'open', id: 1 }, { kind: 'close', id: 1 });
  fc.assert(
    fc.property(fc.array(run), (runs) => {
      const whole = segmentOf(runs);
      let typed = [];
      for (let rest = whole; rest.length > 0; rest = restAfter(typed, whole))
        typed = segmentOf([...typed, ...firstWord(rest)]);
      expect(typed).toEqual(whole);
    }),
  );
});

test.each([
  ['', false],
  [' Tabelle', false],
  [' der Tabelle', true],
  ['.', true],
  ['。', true],
])('a target confirmed without "%s" looks cut short: %s', (rest, missed) => {
  expect(isMissed(parseTagged(rest))).toBe(missed);
});
