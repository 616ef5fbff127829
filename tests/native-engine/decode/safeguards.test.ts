import { expect, test } from 'vitest';
import { halves } from '../../../native-engine/decode/passages.ts';
import { additions } from '../../../native-engine/decode/safeguards/additions.ts';
import { mask, unmask } from '../../../native-engine/decode/safeguards/masking.ts';
import { localiseNumber, lostNumbers } from '../../../native-engine/decode/safeguards/numbers.ts';
import { stutter } from '../../../native-engine/decode/safeguards/repeats.ts';
import { textOf } from '../../../native-engine/text/span.ts';
import { translationOf } from '../../support/translations.ts';

test.each([
  ['2.200.112 people', '2.200.12 Leute', ['2.200.112']],
  ['2.200.112 people', '2,200.112 Leute', ['2.200.112']],
  ['2,200,112 people', '2.200.112.112 Leute', ['2,200,112']],
  ['2,000,000 people', '200.000 Leute', ['2,000,000']],
  ['2.5 kg and 7 g', '25 kg und g', ['2.5', '7']],
  ['2,200,112 people', '2.200.112 Leute', []],
  ['1,500.75 euros', '1 500,75 euros', []],
  ['on 05/12/2020', 'am 5.12.2020', []],
  ['at 5 p.m. on the 1st, in the 1990s', 'um 17.00 Uhr am Ersten, in den Neunzigern', []],
  ['30 million', '3000万', []],
  ['٢٠١٩', '2019', []],
])('numbers of "%s" in "%s"', (source, target, lost) => {
  expect(lostNumbers(source, target).map((span) => textOf(source, span))).toEqual(lost);
});

test.each([
  ['1,500', '1.500'],
  ['1,500.25', '1.500,25'],
  ['2.200.112', '2.200.112'],
  ['2.5', '2.5'],
])('the English %s is put back into German as %s', (number, expected) => {
  expect(localiseNumber(number, 'en', 'de')).toBe(expected);
});

test.each([
  ['Hello', 'Hallo Hallo', ' Hallo'],
  ['Thank you.', 'Danke, danke, danke.', ', danke'],
  ['It is very good.', 'Es ist sehr gut sehr gut sehr gut.', ' sehr gut'],
  ['People who own the land', 'Leute, die die Äcker besitzen', undefined],
  ['No, no, no', 'Nein, nein, nein', undefined],
  ['Thanks', '谢谢', undefined],
  ['2,000,000,000,000', '2.000.000.000.000', undefined],
])('the repeat in "%s" → "%s"', (source, target, expected) => {
  const span = stutter(source, target);
  expect(span && textOf(target, span)).toBe(expected);
});

test.each([
  ['Tilde', 'Name: Tilde', ['Name: ']],
  ['Smith', 'Herr Smith, Direktor', [', Direktor', 'Herr ']],
  ['Lithuania', 'Land: Litauen', ['Land: ']],
  ['Vilnius', 'Wilna (Stadt)', [' (Stadt)']],
  ['Warning light', 'Warnung: Licht', []],
  ['Note: Vilnius', 'Hinweis: Wilna', []],
  ['Thanks', 'Vielen Dank', []],
])('what "%s" → "%s" adds', (source, target, expected) => {
  expect(
    additions(source, target)
      .map((span) => textOf(target, span))
      .filter(Boolean),
  ).toEqual(expected);
});

test.each([
  ['in its place', 'Zahle X1 heute', '0 1 6', 'Zahle ..... heute'],
  ['for a garbled placeholder', 'Zahle XI heute', '0 1 6', 'Zahle ..... heute'],
  ['after its neighbour', 'Heute zahle bitte', '6 0 -', 'Heute zahle ..... bitte'],
])('a blank goes back %s', (_, target, links, expected) => {
  const source = 'Pay ..... today';
  const { text, masks } = mask(source, [{ start: 4, end: 9, text: '.....' }]);
  expect(text).toBe('Pay X1 today');
  expect(unmask(source, masks, translationOf(source, target, links)).text).toBe(expected);
});

test('a placeholder is never something that the source already has', () => {
  expect(mask('X1 or ☃', [{ start: 6, end: 7, text: '☃' }]).text).toBe('X1 or X2');
});

test('a sentence is cut at its strongest boundary, and between words only if need be', () => {
  const parts = (text: string, anywhere: boolean) =>
    halves(text, anywhere)?.map((span) => textOf(text, span));
  expect(parts('one two; three four, five six seven', false)).toEqual([
    'one two;',
    'three four, five six seven',
  ]);
  expect(parts('one two three four', false)).toBeUndefined();
  expect(parts('one two three four', true)).toEqual(['one two', 'three four']);
});
