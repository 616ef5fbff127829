import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { splitSentences } from '../../native-engine/text/sentences.ts';
import { textOf } from '../../native-engine/text/span.ts';
import { DATA } from '../support/data.ts';

const names = new Intl.DisplayNames('en', { type: 'language' });
const CODES = new Map(
  'am ar de el en es fa hi hy it ja my nl ru ur'.split(' ').map((code) => [names.of(code), code]),
);

test('at least 90% of the golden rules pass', () => {
  const lines = readFileSync(join(DATA, 'formats/segmentation/golden-rules-a.jsonl'), 'utf8')
    .trim()
    .split('\n');
  const passed = lines.filter((line) => {
    const { text, lang, sentences } = JSON.parse(line);
    const found = splitSentences(text, CODES.get(lang)).map((span) => textOf(text, span));
    return JSON.stringify(found) === JSON.stringify(sentences);
  });
  expect(passed.length / lines.length).toBeGreaterThanOrEqual(0.9);
});
