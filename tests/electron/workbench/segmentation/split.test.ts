import { expect, test } from 'vitest';
import { joinUnit, splitUnit } from '../../../../electron/formats/split.ts';
import { checkRules, splitByRules } from '../../../../electron/workbench/segmentation/split.ts';
import { spacesSentences } from '../../../../native-engine/text/sentences-languages.ts';
import { textOf } from '../../../../native-engine/text/span.ts';
import { rule, srx } from '../../../support/srx.ts';

const TEXT = ' Mr. Ames came; he sat. It rained!! ';
const STOPS = rule('yes', '[.!;]+', '\\s');
const TITLE = rule('no', '(?i)\\bmr\\.', '\\s');
const file = (content) => ({ name: 'a.srx', content: Buffer.from(content) });
const split = (content, language = 'en-GB', text = TEXT) =>
  splitByRules(file(content), [text], language)[0]
    .map((span) => textOf(text, span))
    .join('|');

test('the first rule that matches at a place decides', () => {
  expect(split(srx({ '.*': TITLE + STOPS }))).toBe('Mr. Ames came;|he sat.|It rained!!');
  expect(split(srx({ '.*': STOPS + TITLE }))).toBe('Mr.|Ames came;|he sat.|It rained!!');
});

test('a language takes the first map that fits or, in a cascade, all', () => {
  const sets = { 'EN.*': TITLE, '.*': STOPS };
  expect(split(srx(sets))).toBe(TEXT.trim());
  expect(split(srx(sets, 'cascade="yes">'))).toMatch(/^Mr. Ames came;\|/);
  expect(split(srx(sets, 'cascade="yes">'), 'de')).toMatch(/^Mr.\|/);
});

test('reads SRX 1.0, and rules that correct Unicode’s', () => {
  const old = srx({ '.*': STOPS }).replace(/<languagemap.*\/>/, '<maprule maprulename="a">$&</maprule>');
  expect(split(old.replace('2.0', '1.0'))).toMatch(/^Mr.\|/);
  expect(split(srx({ '.*': TITLE }, '><options useIcu4jBreakRules="yes"/>'))).toBe(
    'Mr. Ames came; he sat.|It rained!!',
  );
});

test('says what is wrong with the rules', () => {
  expect(() => checkRules(file('<tmx/>'))).toThrow('a.srx: It is not an SRX file.');
  expect(() => checkRules(file(srx({ de: STOPS + rule('no', '(a', '') })))).toThrow(
    'a.srx: Rule 2 of “de” cannot be used: a bracket is not closed.',
  );
  expect(() => split(srx({ de: STOPS }))).toThrow('a.srx: It has no rules for British English.');
});

test('stops a rule that would take for ever', () => {
  expect(() => split(srx({ '.*': rule('yes', '(a+)+b', '') }), 'en', 'a'.repeat(60))).toThrow(
    'takes too long',
  );
});

test.each(['zh-TW', 'ja', 'yue', 'cmn_Hans', 'ko', 'jam'])(
  'the engine and the export space %s alike',
  (to) => {
    const spans = [0, 3].map((start) => ({ start, end: start + 2 }));
    const sentences = splitUnit(['A. B.'], spans).map((sentence) => ({ ...sentence, target: ['x'] }));
    expect(joinUnit(sentences, to)).toEqual([spacesSentences(to) ? 'x x' : 'xx']);
  },
);
