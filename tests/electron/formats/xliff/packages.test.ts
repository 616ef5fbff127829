import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { openFile } from '../../../../electron/formats/open.ts';
import { edited, paragraph, sdlproj, sdlxliff, unitsIn } from '../../../support/bilingual.ts';
import { testContract } from '../../../support/filter-contract.ts';

const zip = (parts) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)])));
const unzip = (bytes) =>
  Object.fromEntries(Object.entries(unzipSync(bytes)).map(([name, part]) => [name, strFromU8(part)]));
const file = (source, to) => sdlxliff(paragraph(source), { to });

const PARTS = {
  'Job.sdlproj': sdlproj('de-DE', 'pl-PL'),
  'en-US/a.sdlxliff': file('One', ''),
  'de-DE/a.sdlxliff': file('One', 'de-DE'),
  'de-DE\\sub\\b.sdlxliff': file('Two', 'de-DE'),
  'pl-PL/a.sdlxliff': file('One', 'pl-PL'),
  'Tm/Client.sdltm': 'A database',
};
const RETURNED = PARTS['Job.sdlproj'].replace('"ProjectPackage"', '"ReturnPackage"');

testContract('job.sdlrpx', Buffer.from(zip({ ...PARTS, 'Job.sdlproj': RETURNED })), { runs: 3 });
testContract('a.mqxlz', Buffer.from(zip({ 'document.mqxliff': file('One', 'de'), 'skeleton.xml': '<a/>' })), {
  runs: 3,
});

test('a Trados package gives one language’s files, and comes back as a return package', async () => {
  expect(await openFile('job.SDLPPX', zip(PARTS), { to: 'de' })).toMatchObject({
    to: 'de-DE',
    hasMemories: true,
  });
  expect(unzip(await edited('job.sdlppx', zip(PARTS), [undefined, 'Zwei'], 'de'))).toEqual({
    ...PARTS,
    'Job.sdlproj': RETURNED,
    'de-DE\\sub\\b.sdlxliff': sdlxliff(paragraph('Two', 'Zwei', ' conf="Translated" origin="interactive"')),
  });
});

test('with no language asked for, it gives the files of all', async () => {
  const { units, to } = await openFile('job.sdlppx', zip(PARTS));
  expect([units.length, to]).toEqual([3, undefined]);
});

test.each([
  ['job.sdlppx', PARTS, 'German (Germany) and Polish (Poland), but none for French'],
  ['job.sdlppx', { 'a.txt': 'a' }, 'no project file'],
  ['job.sdlppx', { 'Job.sdlproj': sdlproj('fr') }, 'no SDLXLIFF file'],
  [
    'job.sdlppx',
    { 'Job.sdlproj': sdlproj('fr'), 'fr/a.sdlxliff': '<xliff' },
    'part fr/a.sdlxliff cannot be read',
  ],
  ['a.mqxlz', { 'a.txt': 'a' }, 'no MQXLIFF file'],
])('refuses %s, case %#', async (name, parts, cause) => {
  await expect(unitsIn(name, zip(parts), { to: 'fr' })).rejects.toThrow(cause);
});
