import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatTagged, parseTagged } from '../../../../electron/formats/notation.ts';
import { plainText, segmentOf, tagsOf } from '../../../../electron/formats/segment.ts';
import { Pattern } from '../../../../electron/workbench/editing/pattern.ts';
import { replaceIn } from '../../../../electron/workbench/editing/replace.ts';

function replace(segment, text, template, options = {}) {
  const pattern = new Pattern({ text, regex: true, matchCase: false, wholeWords: false, ...options });
  return replaceIn(segment, pattern.replacementsIn(plainText(segment), template));
}

test.each([
  ['a <1>red</1> car', 'red car', 'blue car', 'a <1>blue</1> car'],
  ['a <1>red</1> car', 'red car', 'red van', 'a <1>red</1> van'],
  ['a <1>car</1>.', 'car', 'cars', 'a <1>cars</1>.'],
  ['a <1>car</1>.', 'car', 'tramcar', 'a <1>tramcar</1>.'],
  ['<1>ein Haus</1>', 'Haus', 'Haus am Haus', '<1>ein Haus am Haus</1>'],
  ['5<1/> % und 7 %', String.raw`(\d) \%`, '$1\u00a0%', '5<1/>\u00a0% und 7\u00a0%'],
  ['Größe übergröße', String.raw`\bgr\w+`, '[$&]', '[Größe] übergröße'],
  ['été-là', String.raw`(?<word>[\w\-]+)`, '$<word>!', 'été-là!'],
  ['𠮷a', '𠮷', '𠮶', '𠮶a'],
  ['a (b) $1', '(b)', '$&', 'a $& $1', { regex: false }],
  ['5\u00a0km', '5 km', '5 Kilometer', '5 Kilometer', { regex: false }],
  ['Tür Türen tür', 'Tür', 'Tor', 'Tor Türen tür', { wholeWords: true, matchCase: true }],
])('%s: %s → %s', (before, text, template, after, options = {}) => {
  expect(formatTagged(replace(parseTagged(before), text, template, options))).toBe(after);
});

test('a pattern that is not one says why', () => {
  expect(() => replace(['a'], '(a', '')).toThrow('not a regular expression: unterminated group');
});

test('the text is as if there were no tags, and every tag stays', () => {
  const letters = fc.string({ unit: fc.constantFrom('a', 'b', ' '), maxLength: 4 });
  const segment = fc
    .array(fc.oneof(letters, fc.record({ kind: fc.constant('standalone'), id: fc.nat(3) })))
    .map(segmentOf)
    .filter((runs) => plainText(runs) !== '');
  const source = fc.constantFrom('ab', 'a+', 'b*', '(a) (b)', '^', '$', 'a(?=b)', '(?<=a)');
  fc.assert(
    fc.property(segment, source, fc.oneof(letters, fc.constant('$&b$&')), (before, text, template) => {
      const after = replace(before, text, template);
      expect(plainText(after)).toBe(plainText(before).replace(new RegExp(text, 'g'), template));
      expect(tagsOf(after)).toEqual(tagsOf(before));
    }),
  );
});
