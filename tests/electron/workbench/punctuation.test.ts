import { expect, test } from 'vitest';
import { parseTagged as seg } from '../../../electron/formats/notation.ts';
import { typesetSuggestion } from '../../../electron/workbench/punctuation.ts';

test.each([
  ['de', 'Auf "<1>Öffnen</1>" und ("Ja") klicken', 'Auf „<1>Öffnen</1>“ und („Ja“) klicken'],
  ['de', 'Die 5" oder 3" Platte, {{ t "a" }}, k="v"', 'Die 5" oder 3" Platte, {{ t "a" }}, k="v"'],
  ['fr', 'Il dit : " oui " à :nom', 'Il dit\u00a0: «\u00a0oui\u00a0» à :nom'],
  ['not a language', '"a"', '“a”'],
])('a suggestion in %s: %s', (language, given, expected) =>
  expect(typesetSuggestion(seg(given), language)).toEqual(seg(expected)),
);
