import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatTagged, parseTagged } from '../../../../electron/formats/notation.ts';
import { plainText } from '../../../../electron/formats/segment.ts';
import { joinUnit, splitUnit } from '../../../../electron/formats/split.ts';
import { carryOver } from '../../../../electron/workbench/projects/update/carry.ts';

/** A bar stands where a paragraph is cut. */
function unit(written: string, order: number, rest = {}) {
  const source = parseTagged(written.replaceAll('|', ' '));
  const spans = Array.from(plainText(parseTagged(written)).matchAll(/[^|]+/g), ({ index, 0: text }) => ({
    start: index,
    end: index + text.length,
  }));
  return { id: String(order), source, segmented: false, sentences: splitUnit(source, spans), ...rest };
}

/** Segment n is confirmed, with the target Tn. */
function translated(paragraphs: string[], rest = {}) {
  let id = 0;
  return paragraphs.map((written, order) => {
    const { sentences, ...frame } = unit(written, order);
    const state = {
      status: 'confirmed',
      origin: 'typed',
      note: null,
      earlierSource: null,
      comments: [],
      ...rest,
    };
    return {
      ...frame,
      segments: sentences.map((part) => ({ ...part, ...state, id: ++id, target: [`T${id}`] })),
    };
  });
}

const carried = (olds: string[], news: string[]) =>
  carryOver(
    translated(olds),
    news.map((written, order) => unit(written, order)),
    false,
  );
const told = ({ units }) =>
  units.flatMap(({ segments }) =>
    segments.map((one) => `${formatTagged(one.source)} ${one.status} ${plainText(one.target)}`.trim()),
  );

test('repeats keep the translation of their own context', () => {
  expect(told(carried(['A', 'Open', 'B', 'C', 'Open', 'D'], ['C', 'Open', 'D', 'A', 'Open', 'B']))).toEqual([
    'C confirmed T4',
    'Open confirmed T5',
    'D confirmed T6',
    'A confirmed T1',
    'Open confirmed T2',
    'B confirmed T3',
  ]);
});

test('splits and merges last in a paragraph that has changed elsewhere', () => {
  expect(told(carried(['One,|two.|Three. Four.'], ['New.|One, two.|Three.|Four.']))).toEqual([
    'New. empty',
    'One, confirmed T1',
    'two. confirmed T2',
    'Three. Four. confirmed T3',
  ]);
});

test('a change of words or tags makes a draft, and the closest text gets it', () => {
  const result = carried(
    ['We wait for the red train.', 'Press Save now.', 'Gone for good.'],
    ['We wait for a blue train.', 'We wait for the old train.', 'Press <1>Save</1> now.'],
  );
  expect(told(result)).toEqual([
    'We wait for a blue train. empty',
    'We wait for the old train. draft T1',
    'Press <1>Save</1> now. draft T2',
  ]);
  expect(result.dropped.map(({ target }) => target)).toEqual([['T3']]);
});

test('a file’s target replaces an imported one, and the translator’s only if it is locked', () => {
  const outcome = (origin, locked) => {
    const news = [unit('Yes', 0, { target: ['File'], state: 'reviewed', locked })];
    const result = carryOver(translated(['Yes'], { origin }), news, true);
    return [...told(result), result.dropped.length];
  };
  expect(outcome('imported', false)).toEqual(['Yes reviewed File', 0]);
  expect(outcome('typed', false)).toEqual(['Yes confirmed T1', 0]);
  expect(outcome('typed', true)).toEqual(['Yes reviewed File', 1]);
});

test('every translation is carried once or reported, and the segments make up the new text', () => {
  const words = fc.array(fc.constantFrom('a|', 'a ', 'b|', 'b ', 'c ', '<1/>d '), {
    minLength: 1,
    maxLength: 6,
  });
  const numbered = (text: string, count = 0) => text.replaceAll('<1/>', () => `<${++count}/>`);
  const paragraphs = fc.array(
    words.map((some) => numbered(some.join('').slice(0, -1))),
    { maxLength: 5 },
  );
  fc.assert(
    fc.property(paragraphs, paragraphs, (olds, news) => {
      const { units, dropped } = carried(olds, news);
      const targets = (some) =>
        some
          .map(({ target }) => plainText(target).trim())
          .filter(Boolean)
          .sort();
      expect(targets([...units.flatMap(({ segments }) => segments), ...dropped])).toEqual(
        targets(translated(olds).flatMap(({ segments }) => segments)),
      );
      for (const { source, segments } of units)
        expect(
          joinUnit(
            segments.map((one) => ({ ...one, target: one.source })),
            undefined,
          ),
        ).toEqual(source);
    }),
  );
});
