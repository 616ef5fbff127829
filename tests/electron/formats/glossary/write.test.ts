import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { mergeEntries } from '../../../../electron/formats/glossary/entry.ts';
import { readGlossary } from '../../../../electron/formats/glossary/read.ts';
import { writeGlossary } from '../../../../electron/formats/glossary/write.ts';

const EN_DE = { from: 'en', to: 'de' };
const written = async (name, entries, format?) =>
  strFromU8(await writeGlossary(name, { ...EN_DE, entries }, format));

const PIECES = [
  'Köln',
  'a,b',
  'c;d',
  'e|f',
  'g\\',
  '"q"',
  '=1+1',
  "'+x",
  '-ing',
  '@',
  '#1',
  '<&>',
  '_x000D_',
  '中文',
  'en',
];
const text = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 2 })
  .map((words) => words.join(' '));
const texts = fc.array(text, { maxLength: 2 });
const entry = fc
  .record(
    {
      source: text,
      equivalents: fc.array(text, { minLength: 1, maxLength: 3 }),
      sourceForms: texts,
      targetForms: texts,
      forbidden: texts.map((words) => words.map((word) => `${word}!`)),
      kind: fc.constantFrom('person', 'place', 'organisation', 'product', 'term', 'do-not-translate'),
      caseSensitive: fc.boolean(),
      note: text,
    },
    { requiredKeys: ['source', 'equivalents'] },
  )
  .map((fields) => mergeEntries([fields]));
const glossary = fc.uniqueArray(entry, { minLength: 1, maxLength: 6, selector: ({ source }) => source });
const WITHOUT_EQUIVALENTS = [
  { source: 'Acme', equivalents: [], kind: 'do-not-translate' },
  { source: 'actual', equivalents: [], forbidden: ['aktuell'] },
];

it.each([
  ['a.tbx', 'tbx2'],
  ['a.tbx', 'tbx3'],
  ['a.xlsx', 'xlsx'],
  ['a.csv', 'csv'],
  ['a.tsv', 'tsv'],
  ['a.txt', 'omegat'],
])('keeps every field, and the languages, through %s as %s', (name, format) =>
  fc.assert(
    fc.asyncProperty(glossary, async (some) => {
      const whole = { ...EN_DE, entries: [...some, ...WITHOUT_EQUIVALENTS] };
      expect(await readGlossary(name, await writeGlossary(name, whole, format), EN_DE)).toEqual(whole);
    }),
    { numRuns: 12 },
  ),
);

it('writes a TSV as bare pairs', async () => {
  const entries = [{ source: 'a "b"', equivalents: ['c', 'd'], note: 'e' }, ...WITHOUT_EQUIVALENTS];
  expect(await written('a.TSV', entries)).toBe('a "b"\tc\na "b"\td\nAcme\tAcme\n');
});

it('writes nothing that a spreadsheet would run', async () => {
  const entries = [{ source: '=1+1', equivalents: ['@A', '-1'], note: '+1' }];
  expect(await written('a.csv', entries)).toContain("\r\n'=1+1,'@A,'+1,,,,,\r\n'=1+1,'-1,");
  expect(await written('a.tsv', entries)).toBe("'=1+1\t'@A\n'=1+1\t'-1\n");
  const sheet = strFromU8(unzipSync(await writeGlossary('a.xlsx', { entries }))['xl/worksheets/sheet1.xml']);
  expect(sheet).toContain('t="inlineStr"><is><t>=1+1</t>');
});

it('writes OmegaT’s three columns first, and terms as they are', async () => {
  const lines = (await written('a.txt', [{ source: '-ing', equivalents: ['-ung'], note: 'n' }])).split('\n');
  expect(lines.filter((line) => !line.startsWith('#'))).toEqual(['-ing\t-ung\tn', '']);
});

it('swaps the forms of a TBX that is read the other way round', async () => {
  const entries = [{ source: 'mouse', equivalents: ['Maus'], sourceForms: ['mice'], forbidden: ['Ratte'] }];
  const bytes = await writeGlossary('a.tbx', { ...EN_DE, entries });
  expect((await readGlossary('a.tbx', bytes, { from: 'de' })).entries).toEqual([
    { source: 'Maus', equivalents: ['mouse'], targetForms: ['mice'] },
  ]);
});

it('refuses a TBX with no languages, and an unknown format', async () => {
  await expect(writeGlossary('a.tbx', { entries: [] })).rejects.toThrow(
    'a.tbx: TBX needs the two languages.',
  );
  await expect(writeGlossary('a.pdf', { entries: [] })).rejects.toThrow(
    'a.pdf: A glossary is written as tbx, ',
  );
});

it('reads the sheets of a workbook that have a header, with merged cells, numbers and formulas', async () => {
  const parts = unzipSync(
    await writeGlossary('a.xlsx', { entries: [{ source: 'tree', equivalents: ['Baum'] }] }),
  );
  const edit = (name, from, to) => (parts[name] = strToU8(strFromU8(parts[name]).replace(from, to)));
  const cell = (address, value) => `<c r="${address}" t="str"><f>X</f><v>${value}</v></c>`;
  const add = (name, state, rows, rest = '') => {
    edit('xl/workbook.xml', '</sheets>', `<sheet name="${name}" state="${state}" r:id="${name}"/></sheets>`);
    edit(
      'xl/_rels/workbook.xml.rels',
      '</R',
      `<Relationship Id="${name}" Type="x/worksheet" Target="${name}.xml"/></R`,
    );
    const data = rows.map((cells) => `<row>${cells}</row>`).join('');
    parts[`xl/${name}.xml`] = strToU8(`<worksheet><sheetData>${data}</sheetData>${rest}</worksheet>`);
  };
  const header = cell('B1', 'German') + cell('C1', 'English');
  add('about', 'visible', [cell('A1', 'Client') + cell('B1', 'Acme')]);
  add('old', 'hidden', [header, cell('B2', 'alt') + cell('C2', 'old')]);
  add(
    'more',
    'visible',
    [
      header,
      cell('B2', 'Kiew') + cell('C2', 'Kiev'),
      cell('B3', 'Kyjiw'),
      `${cell('B4', 'x')}<c><v>1.1000000000000001</v></c>`,
    ],
    '<mergeCells><mergeCell ref="C2:C3"/></mergeCells>',
  );
  expect((await readGlossary('a.xlsx', zipSync(parts), EN_DE)).entries).toEqual([
    { source: 'tree', equivalents: ['Baum'] },
    { source: 'Kiev', equivalents: ['Kiew', 'Kyjiw'] },
    { source: '1.1', equivalents: ['x'] },
  ]);
});
