import { expect, it } from 'vitest';
import {
  canonicalLanguage,
  isSingleLanguage,
  pairName,
  servesLanguage,
} from '../../../native-engine/text/languages.ts';

it('writes models’ codes in their usual form', () => {
  const codes = ['deu', 'cmn_Hans', 'pt_br', 'pob', 'EN-us', 'not a code'];
  expect(codes.map(canonicalLanguage)).toEqual(['de', 'zh-Hans', 'pt-BR', 'pt-BR', 'en-US', undefined]);
});

it('tells languages from families', () => {
  expect(['lt', 'lit', 'mul', 'gmw', 'ROMANCE', ''].filter(isSingleLanguage)).toEqual(['lt', 'lit']);
});

it.each([
  ['en', 'en-US', true],
  ['en-GB', 'en-US', true],
  ['no', 'nb-NO', true],
  ['zh-Hans', 'zh', true],
  ['zh-Hans', 'zh-TW', false],
  ['sr-Latn', 'sr', false],
  ['nn', 'nb', false],
  ['en', '', false],
])('%s serves %s: %s', (offered, wanted, serves) => {
  expect(servesLanguage(offered, wanted)).toBe(serves);
});

it('names a pair', () => {
  expect(pairName({ from: 'eng', to: 'qqq' })).toBe('English to qqq');
});
