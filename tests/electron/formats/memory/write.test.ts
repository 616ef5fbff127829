import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseUnit } from '../../../../electron/formats/memory/tmx-tree.ts';
import { unitOf } from '../../../../electron/formats/memory/unit.ts';
import { writeMemory } from '../../../../electron/formats/memory/write.ts';
import { parseTagged } from '../../../../electron/formats/notation.ts';
import { parseXml, xmlBudget } from '../../../../electron/formats/xml/document.ts';
import { readMemory } from '../../../../electron/workbench/memory-files/read.ts';
import { scratch } from '../../../support/scratch.ts';
import { sources } from '../../../support/segments.ts';

const PAIR = { from: 'en', to: 'de' };

async function roundTrip(name, units) {
  const path = join(scratch(), name);
  await writeFile(path, writeMemory(name, units, PAIR));
  return Array.fromAsync(readMemory(path, PAIR));
}

test('TMX keeps all that a unit has', async () => {
  const unit = {
    source: parseTagged('<1>A & B</1><2/> <c>'),
    target: parseTagged('<2/>C <1>D</1><3/>'),
    author: 'a "b"',
    creator: 'c',
    created: Date.UTC(2002, 4, 23, 9, 12),
    changed: Date.UTC(2020, 0, 1),
    notes: ['One\ntwo', '<3'],
    properties: [
      ['x-Client', 'A'],
      ['x-Client', 'B'],
    ],
    previous: 'Before & <after>',
    next: 'Next',
  };
  expect(await roundTrip('a.tmx', [unit])).toMatchObject([unit]);
});

test('TMX keeps any text and tags', async () => {
  const units = fc.sample(sources, 300).flatMap((source) => unitOf(source, source) ?? []);
  expect(await roundTrip('a.tmx', units)).toMatchObject(units);
});

test('TSV keeps tags, and each unit on one line', async () => {
  const unit = (source, target) => ({ source: parseTagged(source), target: parseTagged(target) });
  expect(await roundTrip('a.TSV', [unit('a\t<1>b</1>', '<1>c</1>\r\nd')])).toEqual([
    unit('a <1>b</1>', '<1>c</1> d'),
  ]);
});

test('the quick reading of a unit agrees with the XML parser', () => {
  const parts = [
    '<a>',
    '</a>',
    '<b c="d=&amp;">',
    '</b>',
    '<b/>',
    '<a c="1" c="2"/>',
    '<a c=">"/>',
    'x',
    '&lt;',
    '&',
    '>',
    '<',
  ];
  const plain = (node) =>
    typeof node === 'string' ? node : [node.local, { ...node.attributes }, node.children.map(plain)];
  const outcome = (parse) => {
    try {
      return plain(parse());
    } catch (error) {
      return error.message;
    }
  };
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...parts), { maxLength: 5 }), (chosen) => {
      const text = `<tu>${chosen.join('')}</tu>`;
      expect(outcome(() => parseUnit(text, 1))).toEqual(outcome(() => parseXml(text, xmlBudget())));
    }),
    { numRuns: 1000 },
  );
});
