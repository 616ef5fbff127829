import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { memoryLines } from '../../../support/memory-files.ts';
import { scratch } from '../../../support/scratch.ts';
import { writeFiles } from '../../../support/tiny-model.ts';

const read = (content, name = 'pairs.tsv') =>
  memoryLines(join(writeFiles(scratch(), { [name]: content }), name));
const PAIR = 'Change the size of the margins.\tÄndern Sie die Größe der Ränder für alle Blätter.';

it.each(['\n', '\r\n', '\r'])('reads rows that end in %j, with quotation marks as text', async (end) => {
  const rows = ['"Save\t"Sichern', '', '\t', 'Open\t', ' "a" \t"b"\t\t'];
  expect(await read(rows.join(end))).toEqual(['"Save | "Sichern', '"a" | "b"']);
});

it.each([
  ['utf-8', false],
  ['utf-8', true],
  ['utf-16le', true],
  ['utf-16be', false],
  ['windows-1252', false],
])('reads %s (mark: %s) that is long and starts as plain ASCII', async (encoding, addBOM) => {
  const text = 'Yes, it is.\tJa, so ist es.\n'.repeat(12_000) + `${PAIR}\n`.repeat(4000);
  const lines = await read(iconv.encode(text, encoding, { addBOM }));
  expect(lines).toHaveLength(16_000);
  expect([...new Set(lines)]).toEqual(['Yes, it is. | Ja, so ist es.', PAIR.replace('\t', ' | ')]);
});

it.each([
  ['Source\tTarget', ['a | b']],
  ['en-US\tde-DE', ['a | b']],
  ['German\tEnglish', ['b | a']],
  ['German\tDeutsch', ['German | Deutsch', 'a | b']],
  ['No\tNein', ['No | Nein', 'a | b']],
  ['It\tEs', ['It | Es', 'a | b']],
])('knows whether %j is a header', async (header, expected) => {
  expect(await read(`${header}\na\tb\n`)).toEqual(expected);
});

it('reports a bad row with its line, and reads on', async () => {
  expect(await read(`Title\n\na\tb\n1\tc\td\n${'e'.repeat(1_200_000)}\tf\ng\th`)).toEqual([
    '1: It has no tab between source and target.',
    'a | b',
    '4: It has more than two columns.',
    '5: It is longer than a million characters, which is the limit.',
    'g | h',
  ]);
});

it.each([
  ['pairs.tsv', 'a,b\nc,d\n', 'It is not two columns'],
  ['pairs.tsv', 'English\tFrench\na\tb', 'Its header says that it has English and French.'],
  ['pairs.mdb', 'a\tb', 'Export the memory as TMX'],
])('refuses %s holding %j', async (name, text, cause) => {
  await expect(read(text, name)).rejects.toThrow(`${name}: ${cause}`);
});

it.each([0, 1, 2])('reads long UTF-8 wherever its sample ends in a character (%i)', async (shift) => {
  const lines = await read(
    `${'a'.repeat(shift)}${`猫\t${'猫はマットの上にいます。'.repeat(20)}\n`.repeat(400)}`,
  );
  expect(lines[399]).toMatch(/^猫 \| 猫はマット/);
});

it('reads the quoted cells of a spreadsheet, and counts their lines', async () => {
  expect(await read('"a"\t"b"\n"c"\t"d"\n"e"\t"f"\n')).toEqual(['a | b', 'c | d', 'e | f']);
  const rows = 'a\t"b\r\n\r\n""c"""\n"d\ne"\t"f\ng"\n"h\t"i\nj\tk"\n'.repeat(4000);
  const lines = await read(`${rows}"bad\nl\tm`);
  expect([...new Set(lines)]).toEqual([
    'a | b\n\n"c"',
    'd\ne | f\ng',
    '"h | "i',
    'j | k"',
    expect.stringMatching(/^32001: /),
    'l | m',
  ]);
});
