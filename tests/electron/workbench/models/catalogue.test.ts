import { expect, it } from 'vitest';
import { offersFor } from '../../../../electron/workbench/models/catalogue.ts';

it.each([
  ['en-US', 'de-DE', ['opus-mt-en-de', 't5-small', 't5-base']],
  ['en', 'lt', ['opus-mt-tc-big-en-lt']],
  ['tr', 'en', ['opus-mt-tr-en']],
  ['zh-CN', 'en', ['opus-mt-zh-en']],
  ['en', 'pl', ['opus-mt-en-zlw']],
  ['de', 'ru', ['opus-mt-tc-big-de-zle']],
  ['de', 'nb', ['opus-mt-de-no', 'opus-mt-tc-big-de-gmq']],
  ['is', 'ko', []],
])('offers for %s to %s', (from, to, names) => {
  expect(offersFor({ from, to }).map(({ id }) => id.split('/')[1])).toEqual(names);
});
