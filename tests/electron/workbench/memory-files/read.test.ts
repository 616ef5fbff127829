import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { memoryLanguages, readMemory } from '../../../../electron/workbench/memory-files/read.ts';
import { memoryLines } from '../../../support/memory-files.ts';
import { scratch } from '../../../support/scratch.ts';
import { writeFiles } from '../../../support/tiny-model.ts';

const saved = (name, content) => join(writeFiles(scratch(), { [name]: content }), name);

const text = (value) => `<Text><Value>${value}</Value></Text>`;
const tag = (type) => `<Tag><Type>${type}</Type><Anchor>1</Anchor><AlignmentAnchor>1</AlignmentAnchor></Tag>`;
const segment = (...elements) => `'<Segment><Elements>${elements.join('')}</Elements></Segment>'`;

function sdltm(to = 'de-DE') {
  const db = new Sqlite(':memory:');
  db.exec(`
    CREATE TABLE translation_memories AS SELECT 'en-US' AS source_language, '${to}' AS target_language;
    CREATE TABLE translation_units (id, source_hash, source_segment, target_segment, creation_user, change_user, creation_date, change_date);
    INSERT INTO translation_units VALUES
      (1, 11, ${segment(text('Yes'))}, ${segment(text('Ja'))}, 'a', 'a', NULL, NULL),
      (2, 12, '<Segment>', NULL, 'a', 'a', NULL, NULL),
      (3, 13, ${segment(text('A '), tag('Start'), text('cat'), tag('End'))}, ${segment(tag('Start'), text('Katze'), tag('End'))},
        'a', 'b', '2020-02-05 08:29:06', '2021-01-01 00:00:00');
    CREATE TABLE translation_unit_contexts AS SELECT 3 AS translation_unit_id, 11 AS left_source_context;
    CREATE TABLE attributes AS SELECT 1 AS id, 'Client' AS name, 4 AS type;
    CREATE TABLE picklist_values AS SELECT 7 AS id, 1 AS attribute_id, 'Zoo' AS value;
    CREATE TABLE picklist_attributes AS SELECT 3 AS translation_unit_id, 7 AS picklist_value_id;
    ${['string', 'numeric', 'date'].map((kind) => `CREATE TABLE ${kind}_attributes (translation_unit_id, attribute_id, value);`).join('')}`);
  return db.serialize();
}

test('reads a Trados memory with its authors, dates, fields and context, in either direction', async () => {
  const path = saved('Client.SDLTM', sdltm());
  expect(await memoryLines(path, 'de', 'en')).toEqual([
    'Ja | Yes',
    expect.stringMatching(/^2: /),
    '<1>Katze</1> | A <1>cat</1>',
  ]);
  expect((await Array.fromAsync(readMemory(path, { from: 'en', to: 'de' })))[2]).toMatchObject({
    author: 'b',
    creator: 'a',
    created: Date.UTC(2020, 1, 5, 8, 29, 6),
    changed: Date.UTC(2021, 0, 1),
    properties: [['x-Client:SinglePicklist', 'Zoo']],
    previous: 'Yes',
  });
});

test('takes from a package the memories that serve', async () => {
  const path = saved('Job.sdlppx', zipSync({ 'Tm/fr.sdltm': sdltm('fr-FR'), 'Tm/de.sdltm': sdltm() }));
  expect(await memoryLines(path)).toHaveLength(3);
  await expect(memoryLines(path, 'en', 'lt')).rejects.toThrow(
    /^Job.sdlppx: .* It has English .*French.*German/,
  );
});

test.each([
  ['a.sdltm', 'words', 'It is not a Trados memory'],
  ['a.sdltm', sdltm().subarray(0, 5000), 'It is not a Trados memory, or is damaged'],
  ['a.tsv', '%PDF-1.7', 'It is a PDF'],
])('refuses what is not what %s says', async (name, content, cause) => {
  await expect(memoryLines(saved(name, content))).rejects.toThrow(`${name}: ${cause}`);
});

test('reads the translated segments of a bilingual file, in its own languages only', async () => {
  const path = saved(
    'de.po',
    'msgid ""\nmsgstr "Language: de\\n"\n\nmsgid "Yes"\nmsgstr "Ja"\n\nmsgid "No"\nmsgstr ""\n',
  );
  expect(await memoryLanguages(path, {})).toEqual({ from: undefined, to: 'de' });
  expect([await memoryLines(path), await memoryLines(path, 'de', 'en')]).toEqual([
    ['Yes | Ja'],
    ['Ja | Yes'],
  ]);
  await expect(memoryLines(path, 'en', 'fr')).rejects.toThrow('no units in both English and French');
});

test.each([
  ['de-DE en-US', {}, 'en-US de-DE'],
  ['de-DE en-US', { from: 'de' }, 'de en-US'],
  ['de-DE en-US', { to: 'en' }, 'de-DE en'],
  ['en-US en-GB', {}, 'en-US en-GB'],
  ['en-US de fr', { to: 'fr' }, 'en-US fr'],
  [
    'en-US de fr',
    {},
    'a.tmx: It has English (United States), German, French. Choose two, with --from and --to.',
  ],
])('a TMX in %s, asked for %j, gives %s', async (codes, asked, expected) => {
  const variants = codes.split(' ').map((code) => `<tuv xml:lang="${code}"><seg>a</seg></tuv>`);
  const path = saved(
    'a.tmx',
    `<tmx><header adminlang="de" srclang="EN-US"/><body><tu>${variants.join('')}</tu></body></tmx>`,
  );
  const found = await memoryLanguages(path, asked).then(
    ({ from, to }) => `${from} ${to}`,
    ({ message }) => message,
  );
  expect(found).toBe(expected);
});
