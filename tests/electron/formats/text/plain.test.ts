import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { sourcesIn, testContract, withTargets } from '../../../support/filter-contract.ts';

const LINES = [
  'Größere Bäume wachsen überall in der schönen Stadt.',
  '  Für die Bürger ist das natürlich schön.',
];
const TEXT = `${LINES[0]}\r\n\r\n \n${LINES[1]}\r`;

testContract('notes.txt', Buffer.from(TEXT));

test.each([
  ['utf-8', false],
  ['utf-8', true],
  ['utf-16le', true],
  ['utf-16be', true],
  ['windows-1252', false],
])('keeps %s, a byte-order mark (%s) and line ends', async (encoding, addBOM) => {
  const bytes = iconv.encode(TEXT, encoding, { addBOM });
  expect(await sourcesIn('A.TXT', bytes)).toEqual(LINES);
  const written = await withTargets('A.TXT', bytes, ['Été\nchaud']);
  const expected = iconv.encode(`Été\r\nchaud\r\n\r\n \n${LINES[1]}\r`, encoding, { addBOM });
  expect([...written]).toEqual([...expected]);
});

test('becomes UTF-8 rather than lose a character', async () => {
  const written = await withTargets('a.txt', iconv.encode(TEXT, 'windows-1252'), ['Ąžuolai 😀']);
  expect(Buffer.from(written).toString()).toBe(`\ufeffĄžuolai 😀\r\n\r\n \n${LINES[1]}\r`);
});
