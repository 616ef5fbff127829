import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatTagged, parseTagged } from '../../../electron/formats/notation.ts';
import { plainText } from '../../../electron/formats/segment.ts';
import { tidyTags } from '../../../electron/formats/tidy-tags.ts';
import { carelessTargets, isNumberedInOrder, isWellNested, sources } from '../../support/segments.ts';

test.each([
  ['<1><2>All of it</2></1>', 'All of it'],
  ['a <1><2>b</2></1> c', 'a <1>b</1> c'],
  ['a <1/><2></2><3/> b', 'a <1/> b'],
  ['a <1/><2>b</2><3/> c', 'a <1>b</1> c'],
  ['<1><2/> files</1>', '<1/> files'],
  ['a <1><2>b</2> c</1>', 'a <1><2>b</2> c</1>'],
])('shows %s as %s', (raw, shown) => {
  expect(formatTagged(tidyTags(parseTagged(raw)).source)).toBe(shown);
});

test.each([
  ['a <1>b</1> <2/> c', 'x</1> <1>y', 'x <1>y</1><2/>'],
  ['<1/>a <2/> b', '<2/>x<2/><9/>', '<1/><2/>x'],
  ['<1>a</1> <2>b</2>', '<1>x<2>y</1>z</2>', '<1>x<2>y</2></1><2>z</2>'],
  ['a <1>b</1><2/> c', '<1>x</1> y <1>z</1>', '<1>x</1> y <1>z</1><2/>'],
  ['a <1>b</1><2/> c', 'x', 'x<2/>'],
])('for %s, repairs %s to %s', (raw, target, repaired) => {
  expect(formatTagged(tidyTags(parseTagged(raw)).expand(parseTagged(target)))).toBe(repaired);
});

test('the two ends of a range cannot be swapped', () => {
  const tags = tidyTags(parseTagged('a <1/>b<2/> c'), { ordered: new Set([1, 2]) });
  expect(formatTagged(tags.expand(parseTagged('x <2/>y<1/> z')))).toBe('x <1/>y<2/> z');
});

test('tags stay apart if the file’s own target has parted them', () => {
  const { source, target } = tidyTags(parseTagged('a <1/><2/>'), { target: parseTagged('<2/> x <1/><3/>') });
  expect([source, target].map(formatTagged)).toEqual(['a <1/><2/>', '<2/> x <1/><3/>']);
});

test('what is shown expands to what the file has', () => {
  fc.assert(
    fc.property(sources, (raw) => {
      const tags = tidyTags(raw, { target: raw });
      expect(isWellNested(tags.source) && isNumberedInOrder(tags.source)).toBe(true);
      expect(formatTagged(tags.source)).not.toMatch(/\/></);
      expect(tags.target).toEqual(tags.source);
      expect(tags.expand(tags.source)).toEqual(raw);
    }),
    { numRuns: 2000 },
  );
});

test('any target expands to well-nested tags, with all its text and every standalone tag once', () => {
  const standalone = (segment) => segment.flatMap((run) => (run.kind === 'standalone' ? run.id : [])).sort();
  fc.assert(
    fc.property(sources, carelessTargets, (raw, target) => {
      const expanded = tidyTags(raw).expand(target);
      expect(isWellNested(expanded)).toBe(true);
      expect(plainText(expanded)).toBe(plainText(target));
      expect(standalone(expanded)).toEqual(standalone(raw));
    }),
    { numRuns: 2000 },
  );
});
