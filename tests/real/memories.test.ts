import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { DATA } from '../support/data.ts';
import { memoryLines } from '../support/memory-files.ts';

const FOLDER = join(DATA, 'formats/tmx');

/** A pair, and how many `<tu>` the file has. */
const FILES = {
  'disfr-XuanZang.tmx': ['ko', 'zh', 51],
  'okapi-header_with_prop_and_note.tmx': ['en', 'fr', 1],
  'okapi-sample14b.tmx': ['en', 'de', 25],
  'omegat-ImportTest1A.tmx': ['en', 'fr', 2],
  'omegat-ImportTest1C.tmx': ['es', 'ja', 3],
  'omegat-ImportTest1F.tmx': ['en-US', 'en-GB', 3],
  'omegat-ImportTest1L.tmx': ['en', 'fr-FR', 1],
  'omegat-ImportTest2A.tmx': ['en', 'fr', 7],
  'omegat-en-US_en-GB_fr_sr.tmx': ['en-GB', 'sr-Latn', 1],
  'omegat-test-SMP.tmx': ['en', 'be', 1],
  'omegat-test-level2.tmx': ['en', 'be', 4],
  'omegat-test-match-stat-en-ca.tmx': ['en-US', 'ca', 259],
  'openxliff-OpenXLIFF_Java_es.tmx': ['en', 'es', 519],
  'rws-Master_English_-_German.tmx': ['en', 'de', 111],
  'rws-export.tmx': ['cy', 'en', 118],
  'rws-status.tmx': ['en', 'de', 14],
};

it.each(readdirSync(FOLDER))('reads every unit of %s, in both directions', async (name) => {
  const [from, to, count] = FILES[name];
  for (const pair of [
    [from, to],
    [to, from],
  ]) {
    const lines = await memoryLines(join(FOLDER, name), ...pair);
    expect([lines.length, lines.filter((line) => !line.includes(' | '))]).toEqual([count, []]);
  }
});

it('keeps tags with their words when the order changes', async () => {
  const [first] = await memoryLines(join(FOLDER, 'omegat-ImportTest2A.tmx'), 'fr', 'en');
  expect(first.match(/<\d>\w/g)).toEqual(['<1>c', '<2>n', '<2>b', '<1>c']);
});

it.each([
  ['disfr-tea-party.sdltm', 'ja', 9],
  ['rws-SDLImportFields.sdltm', 'de', 19],
])('reads every unit of %s', async (name, to, count) => {
  const lines = await memoryLines(join(DATA, 'formats/sdltm', name), 'en', to);
  expect(lines.filter((line) => line.includes(' | '))).toHaveLength(count);
});
