import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatTagged, parseTagged } from '../../../../electron/formats/notation.ts';
import { alignedEntries } from '../../../../electron/workbench/memory/align/entries.ts';
import { alignSentences } from '../../../../electron/workbench/memory/align/sentences.ts';

const align = (...sides) =>
  alignSentences(...sides.map((texts) => texts.map((text) => ({ text, startsParagraph: true }))));

test('every sentence is in one bead, in order', () => {
  const texts = fc.array(fc.stringMatching(/^[a-c1 .门]{1,30}$/), {
    minLength: 1,
    maxLength: 150,
    size: 'max',
  });
  fc.assert(
    fc.property(texts, texts, (source, target) => {
      const ends = align(source, target).reduce(
        (end, { i, a, j, b }) => (`${[i - a, j - b]}` === `${end}` ? [i, j] : []),
        [0, 0],
      );
      expect(ends).toEqual([source.length, target.length]);
    }),
    { numRuns: 8 },
  );
});

test('a long passage that one side lacks is left unmatched', () => {
  const item = (n) => `Item ${n} weighs ${n * 7 + 1000} grams.`;
  const numbers = Array.from({ length: 400 }, (_, n) => n);
  const kept = numbers.filter((n) => n < 20 || n >= 220);
  const beads = align(
    numbers.map(item),
    kept.map((n) => `Teil ${n} wiegt ${n * 7 + 1000} Gramm.`),
  );
  expect(beads.filter(({ b }) => b > 0).map(({ i, a }) => (a === 1 ? i - 1 : -1))).toEqual(kept);
});

test('pairs become entries with their context, and with tags only where both sides agree', () => {
  const pair = (source, target, leftOut) => ({
    source: source.map(parseTagged),
    target: target.map(parseTagged),
    leftOut,
  });
  const entries = alignedEntries(
    [
      pair(['<4>One</4>.', '<4>Two</4>.'], ['<2>一</2>。', '<3>二</3>。']),
      pair(['Lost.'], []),
      pair(['<1>Three</1>.'], ['三。']),
      pair(['Four.'], ['四。'], true),
    ],
    { author: null, approvedAt: null },
  );
  expect(
    entries.map(({ source, target, previous, next }) => [
      formatTagged(source),
      formatTagged(target),
      previous,
      next,
    ]),
  ).toEqual([
    ['<1>One</1>. <2>Two</2>.', '<1>一</1>。<2>二</2>。', '', 'Lost.'],
    ['Three.', '三。', 'Lost.', 'Four.'],
  ]);
});
