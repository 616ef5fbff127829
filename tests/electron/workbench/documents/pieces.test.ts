import { expect, test } from 'vitest';
import { countWords } from '../../../../electron/workbench/documents/pieces.ts';

test.each([
  ['It’s a well-known fact – isn’t it?', 6],
  ['Pay ........ 2.200.112 €', 2],
  ['Windows を使う。', 4],
  ['', 0],
])('%s has %i words', (text, words) => {
  expect(countWords(text)).toBe(words);
});
