import { expect, test } from 'vitest';
import { plainText } from '../../../electron/formats/segment.ts';
import { openFile } from '../../../electron/formats/open.ts';
import { partOf } from '../../support/docx.ts';
import { sourcesIn, testContract, withTargets } from '../../support/filter-contract.ts';
import { chart, drawingParagraph, xlsx } from '../../support/office.ts';

const FONT = '<sz val="11"/><rFont val="Arial"/>';
const run = (text, properties) =>
  `<r>${properties ? `<rPr>${properties}</rPr>` : ''}<t xml:space="preserve">${text}</t></r>`;
const formula = (text, result = 1) =>
  `<c${result === 1 ? '' : ' t="str"'}><f>${text}</f><v>${result}</v></c>`;
const STYLES = [
  'styles',
  'styles.xml',
  '<styleSheet><fonts><font><sz val="11"/><name val="Arial"/><family val="2"/></font></fonts><cellXfs><xf fontId="0"/></cellXfs></styleSheet>',
];
const RICH = run('Press ') + run('Save', `<b/>${FONT}`) + run(' now', `${FONT}<charset val="186"/>`);
const header = (text) =>
  `<headerFooter><oddHeader>${text.replaceAll('&', '&amp;')}</oddHeader></headerFooter>`;
const table = (...names) => [
  'table',
  'table.xml',
  `<table displayName="Fruit" ref="A1:C9"><tableColumns>${names.map((name) => `<tableColumn name="${name}"/>`).join('')}</tableColumns></table>`,
];
const drawing = (...parts) => [
  'drawing',
  'drawing.xml',
  `<xdr:wsDr><xdr:sp><xdr:cNvPr descr="A box"/><xdr:txBody>${drawingParagraph('Boxed')}</xdr:txBody></xdr:sp></xdr:wsDr>`,
  ...parts,
];
const BOOK = xlsx(
  [
    {
      name: 'Prices',
      rows: [
        ['Name', 'Name', '007', '<c><v>3</v></c>', formula('A1', 'Name')],
        [RICH, '<c t="inlineStr"><is><t>Inline</t></is></c>', '<c t="str"><v>Value</v></c>'],
        ['<t>東京</t><rPh><t>トウキョウ</t></rPh><phoneticPr fontId="0"/>', 'a_x000D_\nb _x005F_x0041_'],
      ],
      after: `<dataValidation prompt="Pick one"/>${header('&LA && B&C&"Arial,Bold"&14Page &P of &N&R&D')}`,
      parts: [
        [
          'comments',
          'notes.xml',
          `<comments><authors><author>Sales</author></authors><comment><text>${run('Note')}</text></comment></comments>`,
        ],
        [
          'threadedComment',
          'thread.xml',
          '<ThreadedComments><threadedComment><text>Reply</text></threadedComment></ThreadedComments>',
        ],
        drawing(['chart', 'chart.xml', chart('Sales', ['Name'], 'Prices!$A$1')]),
      ],
    },
  ],
  {
    parts: [STYLES],
    after: '<definedName name="_xlnm.Print_Area">Prices!$A$1</definedName><calcPr calcId="1"/>',
  },
);
const ALL = [
  'Name',
  'Press <1>Save</1> now',
  'Inline',
  'Value',
  '東京',
  'a\nb _x0041_',
  'Reply',
  'Note',
  'Pick one',
  'A & B',
  'Page <1/> of <2/>',
  'A box',
  'Boxed',
  'Sales',
  'Prices',
];

const write = (changes, bytes = BOOK, to = 'de') =>
  sourcesIn('a.xlsx', bytes).then((sources) =>
    withTargets(
      'a.xlsx',
      bytes,
      sources.map((source) => changes[source]),
      { to },
    ),
  );
const formulasIn = (bytes, name = 'sheet1.xml') => partOf(bytes, name).match(/(?<=<f>)[^<]*/g);
const lockedIn = async (bytes) =>
  (await openFile('a.xlsx', bytes)).units.filter((unit) => unit.locked).map((unit) => plainText(unit.source));

testContract('all.xlsx', BOOK, {
  merges: true,
  runs: 15,
  isName: (unit) => unit.note,
  fixtures: (bytes) => partOf(bytes, 'sheet1.xml').match(/<f>.*?<\/f>|<c><v>.*?<\/v>/g),
});

test('reads each text once, and no formula or number', async () => {
  expect(await sourcesIn('a.xlsx', BOOK)).toEqual(ALL);
  const targets = ALL.map((text) => `Ü${text}`);
  expect(await sourcesIn('a.xltm', await withTargets('a.xlsx', BOOK, targets))).toEqual(targets);
});

test('a translation that starts with = stays text, and what repeats its cell follows it', async () => {
  const written = await write({ Name: '=SUM(1)' });
  expect(partOf(written, 'strings.xml')).toContain('<si><t xml:space="preserve">=SUM(1)</t></si>');
  expect(partOf(written, 'sheet1.xml')).toBe(partOf(BOOK, 'sheet1.xml').replace('<v>Name', '<v>=SUM(1)'));
  expect(partOf(written, 'chart.xml')).toContain('<c:v>=SUM(1)</c:v>');
  expect(partOf(written, 'workbook.xml')).toContain('fullCalcOnLoad="1"');
});

test('text after a moved tag keeps the cell’s font', async () => {
  expect(partOf(await write({ [ALL[1]]: '<1>Speichern</1> drücken' }), 'strings.xml')).toContain(
    run('Speichern', `<b/>${FONT}`) + run(' drücken', `${FONT}<family val="2"/>`),
  );
});

test('a header keeps its codes apart from the text', async () => {
  const written = await write({ 'A & B': 'R&D', 'Page <1/> of <2/>': '1. <2/> <1/>-2' });
  expect(partOf(written, 'sheet1.xml')).toContain(header('&LR&&D&C&"Arial,Bold"&14 1. &N &P -2&R&D'));
});

test('refuses a text that is longer than Excel allows', async () => {
  await expect(write({ 'A & B': 'x'.repeat(250) })).rejects.toThrow(/255 characters in a header.*Shorten/);
  await expect(write({ Name: 'x'.repeat(40_000) })).rejects.toThrow(/32767 characters in a cell/);
});

test('locks the texts that formulas look for, but not those that they only show', async () => {
  const formulas = ['COUNTIF(A:A,"&lt;&gt;paid")', 'IF(A1 = "Late","Total",VLOOKUP("Say ""hi""",A:B,2))'];
  const rows = [['Paid', 'Late', 'Total', 'Say "hi"', 'Yes', ...formulas.map((text) => formula(text))]];
  const after = '<dataValidation><formula1>"Yes, No"</formula1></dataValidation>';
  expect(await lockedIn(xlsx([{ rows, after }]))).toEqual(['Paid', 'Late', 'Say "hi"', 'Yes']);
});

test('table columns follow their header cells, stay distinct, and are still found by formulas', async () => {
  const formulas = [
    'SUM(Fruit[Cost],Other[Cost])&amp;"[Cost]"',
    "Fruit[[#This Row],[Cost]:[No. '#]]+[Price]",
  ];
  const rows = [['Cost', 'Price', 'No. #'], formulas.map((text) => formula(text))];
  const bytes = xlsx([{ rows, parts: [table('Cost', 'Price', 'No. #')] }]);
  const written = await write({ Cost: 'Preis', Price: 'preis', 'No. #': 'Nr.\n[1]' }, bytes);
  expect(partOf(written, 'table.xml').match(/(?<= name=")[^"]*/g)).toEqual([
    'Preis',
    'preis2',
    'Nr._x000a_[1]',
  ]);
  expect(await sourcesIn('a.xlsx', written)).toEqual(['Preis', 'preis2', 'Nr.\n[1]']);
  expect(formulasIn(written)).toEqual([
    'SUM(Fruit[Preis],Other[Cost])&amp;"[Cost]"',
    "Fruit[[#This Row],[Preis]:[Nr.\n'[1']]]+[preis2]",
  ]);
});

test('a sheet gets a name that Excel takes, in charts and print areas too', async () => {
  const written = await write({ Prices: "Prix d'achat/vente de toute l’année passée" });
  const name = 'Prix d’achat vente de toute l’a';
  expect(partOf(written, 'workbook.xml')).toMatch(new RegExp(`name="${name}".*>'${name}'!\\$A\\$1<`));
  expect(partOf(written, 'chart.xml')).toContain(`<c:f>'${name}'!$A$1</c:f>`);
});

test('a sheet’s name is locked if formulas use it, and is not offered if they could', async () => {
  const book = (text) => xlsx([{ rows: [[formula(text)]] }, { name: "Tom's" }, { name: 'Costs' }]);
  const bytes = book("'Tom''s'!A1+[1]Costs!A1");
  expect(await lockedIn(bytes)).toEqual(["Tom's"]);
  expect(formulasIn(await write({ "Tom's": 'Kosten', Costs: 'Kosten' }, bytes))).toEqual([
    "'Kosten'!A1+[1]Costs!A1",
  ]);
  expect(await sourcesIn('a.xlsx', book('INDIRECT(A2)'))).toEqual([]);
});

test('turns sheets right to left and back', async () => {
  const arabic = await write({ Name: 'اسم' }, xlsx([{ rows: [['Name']] }]), 'ar');
  expect(partOf(arabic, 'sheet1.xml')).toContain(
    '<sheetView rightToLeft="1" workbookViewId="0"/></sheetViews><sheetData>',
  );
  expect(partOf(await write({ اسم: 'Name' }, arabic, 'en'), 'sheet1.xml')).not.toContain('rightToLeft');
});
