import { expect, test } from 'vitest';
import { openFile } from '../../../../electron/formats/open.ts';
import { sourcesIn, testContract, withTargets } from '../../../support/filter-contract.ts';

const STRINGS = String.raw`{
  // A comment
  "menu": { "open": "Open \"{name}\" now.\nOr <a href=\"x\">not<\/a>.", "size": 3, "url": "https://e.org/a" },
  "list": ["%1$s of %d", "Usage: copy <file>", "{{count}}", ""],
  "files": "{n, plural, one {# file} other {# files of {owner}}} left",
  "@files": { "description": "In the status bar" },
}`;
const open = (text) => openFile('en.json', Buffer.from(text));
const written = async (text, ...targets) =>
  Buffer.from(await withTargets('a.json', Buffer.from(text), targets)).toString();

testContract('en.json', Buffer.from(STRINGS), {
  fixtures: (bytes) =>
    Buffer.from(bytes)
      .toString()
      .match(/\{name\}|%1\$s|plural|other \{|\{owner\}|e\.org/g),
});

test('placeholders, HTML and the syntax of plurals are tags', async () => {
  expect(await sourcesIn('en.json', Buffer.from(STRINGS))).toEqual([
    'Open "<1/>" now.\nOr <2>not</2>.',
    '<1/> of <2/>',
    'Usage: copy <file>',
    '<1/> file<2/> files of <3/> left',
  ]);
  expect((await open(STRINGS)).units.map(({ note }) => note)).toEqual([
    'menu.open',
    'list.0',
    'list.1',
    'files\nIn the status bar',
  ]);
});

test('descriptions are notes only in a catalogue of messages', async () => {
  const entry = '"hi": { "message": "Hello", "description": "A greeting" }';
  expect((await open(`{ ${entry} }`)).units).toMatchObject([{ source: ['Hello'], note: 'hi\nA greeting' }]);
  expect((await open(`{ ${entry}, "bye": "Goodbye" }`)).units).toHaveLength(3);
});

test('escapes as the file does', async () => {
  expect(await written('["a"]', 'ž "\\"\n\t')).toBe(String.raw`["ž \"\\\"\n\t"]`);
  expect(await written(String.raw`["\u00e9"]`, 'ž')).toBe(String.raw`["\u017e"]`);
});
