import { expect, test } from 'vitest';
import { counted, duration, fileSize, percent, timeAgo } from '../../renderer/text/format.ts';
import { directionOf, findLanguages, languageName } from '../../renderer/text/languages.ts';

test.each([
  ['germ', 'de'],
  ['de', 'de'],
  ['lietuviu', 'lt'],
  ['brazil port', 'pt-BR'],
  ['EN-au', 'en-AU'],
  ['qqq', undefined],
  ['[', undefined],
])('the search “%s” finds %s first', (query, code) => expect(findLanguages(query)[0]).toBe(code));

test('direction follows the script', () => {
  expect(['ar-EG', 'he', 'az-Arab', 'az', 'en_US'].map(directionOf)).toEqual([
    'rtl',
    'rtl',
    'rtl',
    'ltr',
    'ltr',
  ]);
});

test('a malformed code is its own name', () => {
  expect(['de-CH', 'not a code'].map(languageName)).toEqual(['German (Switzerland)', 'not a code']);
});

test('time left is rounded to what is worth saying', () => {
  expect([0, 12.2, 59.5, 3590, 5400].map(duration)).toEqual([
    '1 s',
    '13 s',
    '1 min',
    '1 h 0 min',
    '1 h 30 min',
  ]);
});

test('progress reaches 100% only at the end', () => {
  expect([percent(999, 1000), percent(3, 3), percent(0, 0)]).toEqual(['99%', '100%', '0%']);
});

test('figures are written for people', () => {
  expect([counted(1, 'word'), counted(1200, 'entry', 'entries')]).toEqual(['1 word', '1,200 entries']);
  expect([400, 243e6, 999.9e6].map(fileSize)).toEqual(['1 kB', '243 MB', '1.0 GB']);
  expect([0, 5, 130].map((minutes) => timeAgo(0, minutes * 60_000))).toEqual([
    'just now',
    '5 minutes ago',
    '2 hours ago',
  ]);
});
