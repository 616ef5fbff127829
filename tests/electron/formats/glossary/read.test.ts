import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { previewGlossary, readGlossary } from '../../../../electron/formats/glossary/read.ts';

const read = async (text, from = 'en', to = 'de', name = 'terms.csv') =>
  (await readGlossary(name, Buffer.from(text), { from, to })).entries;
const pairs = async (...args) =>
  (await read(...args)).map((entry) => `${entry.source}=${entry.equivalents.join('|')}`);

it.each([
  'Munich,München\nKiev,Kiew',
  'Munich;München\r\nKiev;Kiew\r\n',
  'Munich\tMünchen\rKiev\tKiew\r',
  '\ufeffsep=|\nMunich|München\nKiev|Kiew',
  '"Munich", "München"\n Kiev , Kiew ',
  'Munich,Mu\u0308nchen\n\n,,\nKiev,Kiew\nOslo,\n',
  'Source,Target\nMunich,München\nKiev,Kiew',
  'TARGET;SOURCE\nMünchen;Munich\nKiew;Kiev',
  'de-DE,en_US\nMünchen,Munich\nKiew,Kiev',
  'deu,eng\nMünchen,Munich\nKiew,Kiev',
  'Deutsch,Englisch\nMünchen,Munich\nKiew,Kiev',
  'English (UK),French,German term\nMunich,Munich,München\nKiev,Kiev,Kiew',
  'Source (de),Target (en)\nMünchen,Munich\nKiew,Kiev',
  'ID,English,Type,German\n1,Munich,city,München\n2,Kiev,city,Kiew',
  'Cities, 2024\n\nEnglish;German\nMunich;München\nKiev;Kiew',
  'Cities,,\nClient:,Acme,\nen,de,type\nMunich,München,city\nKiev,Kiew,city',
  'Cities\nMunich,München\nKiev,Kiew',
  'en,de\nMunich,München\nen,de\nKiev,Kiew',
  ',1,Munich,München\n,2,Kiev,Kiew',
])('reads %j', async (text) => {
  expect(await pairs(text)).toEqual(['Munich=München', 'Kiev=Kiew']);
});

it.each([
  ['German,Deutsch\nKiev,Kiew', ['German=Deutsch', 'Kiev=Kiew']],
  ['source,Quelle\ntarget,Ziel', ['source=Quelle', 'target=Ziel']],
  ['Kiev,Kiew\nnote,Notiz\nterm,Begriff', ['Kiev=Kiew', 'note=Notiz', 'term=Begriff']],
  ['Korea, North;Korea, Nord\nA, B;C, D', ['Korea, North=Korea, Nord', 'A, B=C, D']],
  ['"Big" Apple\tNew York\n5" disk\tDiskette', ['"Big" Apple=New York', '5" disk=Diskette']],
  ['Kiev,Kiew\nKiev,Kyjiw\nKiev,Kiew\nkiev,x', ['Kiev=Kiew|Kyjiw', 'kiev=x']],
  ['en,de,de\nKiev,Kiew,Kyjiw', ['Kiev=Kiew|Kyjiw']],
])('takes %j for entries', async (text, expected) => {
  expect(await pairs(text)).toEqual(expected);
});

it('tells regional columns apart', async () => {
  expect(await pairs('pt-PT,pt-BR,en\nautocarro,ônibus,bus', 'en', 'pt-BR')).toEqual(['bus=ônibus']);
  const chinese = 'Chinese (Traditional),Simplified Chinese,English\n軟體,软件,software';
  expect(await pairs(chinese, 'en', 'zh-TW')).toEqual(['software=軟體']);
  expect(await pairs(chinese, 'en', 'zh')).toEqual(['software=软件']);
  expect(await pairs('English (UK),English (US),de\nlift,elevator,Aufzug', 'de', 'en-GB')).toEqual([
    'Aufzug=lift',
  ]);
  expect(await pairs('en-GB,en-US\ncolour,color', 'en-US', 'en-GB')).toEqual(['color=colour']);
});

it('reads notes and forms', async () => {
  expect(await read('mouse,Maus,a device')).toEqual([
    { source: 'mouse', equivalents: ['Maus'], note: 'a device' },
  ]);
  expect(await read('Comment,en,de,Source forms,Target forms\nsmall,mouse,Maus,mice,Mäuse | Mäusen')).toEqual(
    [
      {
        source: 'mouse',
        equivalents: ['Maus'],
        sourceForms: ['mice'],
        targetForms: ['Mäuse', 'Mäusen'],
        note: 'small',
      },
    ],
  );
});

it.each([
  ['', 'The file is empty.'],
  ['Munich\nKiev', 'No row has both a source and a target.'],
  ['en,de\n', 'No row has both a source and a target.'],
  ['English,French\nMunich,Munich', 'Row 1 (English, French) has no columns for en and de.'],
  ['Hochdeutsch,English\nKiew,Kiev', 'Row 1 (Hochdeutsch, English) could be a header or an entry.'],
  ['it,es\nKiev,Kiew', 'Row 1 (it, es) could be a header or an entry.'],
  ['Kiev,Kiew\nde,en\nMünchen,Munich', 'Row 2 looks like a header, but row 1 above it looks like an entry.'],
  ['Kiev,Kiew\n"Munich,München\nOslo,Oslo', 'Row 2 has a quotation mark that is not closed properly.'],
  [`a,${'b'.repeat(1001)}`, 'Row 1 has a term of more than 1000 characters.'],
])('refuses %j', async (text, message) => {
  await expect(read(text)).rejects.toThrow(`terms.csv: ${message}`);
});

it('says what to do with a format that it cannot read', async () => {
  await expect(read('', 'en', 'de', 'Terms.XLS')).rejects.toThrow('Terms.XLS: Save it as XLSX or CSV first.');
  await expect(read('<html/>', 'en', 'de', 'a.xml')).rejects.toThrow('neither TBX nor MultiTerm XML');
});

it('reads kinds, forbidden translations, statuses and case rules', async () => {
  const rows = [
    'en,de,Type,Do not use,Status,Match case',
    'Kiev,Kyjiw,City,Kiev | Kijew,preferred,yes',
    'Kiev,Kiew,,,Deprecated,',
    'Acme,,DNT,,,',
    'actual,,noun,aktuell,,no',
  ];
  expect(await read(rows.join('\n'))).toEqual([
    {
      source: 'Kiev',
      equivalents: ['Kyjiw'],
      forbidden: ['Kiev', 'Kijew', 'Kiew'],
      kind: 'place',
      caseSensitive: true,
    },
    { source: 'Acme', equivalents: [], kind: 'do-not-translate' },
    { source: 'actual', equivalents: [], forbidden: ['aktuell'], caseSensitive: false },
  ]);
});

it.each(['terms.txt', 'terms.tab', 'terms.utf8'])('passes over the comments in OmegaT’s %s', async (name) => {
  const text = '# Glossary in tab-separated format -*- coding: utf-8 -*-\nmouse\tMaus\ta, b\n#old\talt\n';
  expect(await read(text, 'en', 'de', name)).toEqual([
    { source: 'mouse', equivalents: ['Maus'], note: 'a, b' },
  ]);
});

it.each([
  ['Munich,München', {}, [undefined, undefined, 'Munich']],
  ['Deutsch;Englisch\nMünchen;Munich', {}, ['de', 'en', 'München']],
  ['de,en\nMünchen,Munich', { to: 'de' }, ['en', 'de', 'Munich']],
  ['Target (de),Source (en-GB)\nMünchen,Munich', {}, ['en-GB', 'de', 'Munich']],
  ['German,Term\nMünchen,Munich', {}, [undefined, 'de', 'Munich']],
])('takes from %j the languages that %j lacks', async (text, given, expected) => {
  const { from, to, entries } = await readGlossary('a.csv', Buffer.from(text), given);
  expect([from, to, entries[0].source]).toEqual(expected);
});

it('does not choose among three languages', async () => {
  await expect(readGlossary('a.csv', Buffer.from('en,de,fr\na,b,c'), { from: 'en' })).rejects.toThrow(
    'a.csv: It has English, German, French. Choose two, with --from and --to.',
  );
});

it('previews a file that it cannot map, and then reads it as it is told', async () => {
  const bytes = Buffer.from('Hochdeutsch,English\nKiew,Kiev');
  const languages = { from: 'en', to: 'de' };
  const { sheets, problem } = await previewGlossary('a.csv', bytes, languages);
  expect(problem).toContain('could be a header or an entry');
  expect(sheets[0].sample[1]).toEqual({ number: 2, cells: ['Kiew', 'Kiev'] });
  const { entries } = await readGlossary('a.csv', bytes, languages, [
    { roles: ['target', 'source'], firstRow: 2 },
  ]);
  expect(entries).toEqual([{ source: 'Kiev', equivalents: ['Kiew'] }]);
});

it('reads back whatever a spreadsheet writes', async () => {
  const term = fc
    .array(fc.constantFrom('Köln', 'a,b', 'c;d', '"q"', '=1+1', '中文'), { minLength: 1, maxLength: 3 })
    .map((words) => words.join(' '));
  const table = fc.uniqueArray(fc.tuple(term, term), { minLength: 1, selector: ([source]) => source });
  await fc.assert(
    fc.asyncProperty(table, fc.constantFrom(',', ';', '\t'), async (rows, delimiter) => {
      const text = Papa.unparse([['Source', 'Target'], ...rows], { delimiter });
      expect(await pairs(text)).toEqual(rows.map((row) => row.join('=')));
    }),
    { numRuns: 50 },
  );
});
