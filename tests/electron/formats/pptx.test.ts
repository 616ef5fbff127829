import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { partOf } from '../../support/docx.ts';
import { sourcesIn, testContract, withTargets } from '../../support/filter-contract.ts';
import {
  chart,
  drawingParagraph as p,
  drawingRun as run,
  ooxml,
  pptx,
  shape,
  slide,
  xlsx,
} from '../../support/office.ts';

const NUMBER = '<a:fld type="slidenum"><a:t>1</a:t></a:fld>';
const LINK = '<a:hlinkClick r:id="link"/>';
const PARAGRAPHS = [
  ['One word', [run('One w', 'lang="en" dirty="0"'), run('ord', 'lang="fr" err="1" baseline="0"')]],
  ['Press <1>Save</1>.', ['Press ', run('Sa', 'b="1"'), run('ve', 'b="1" noProof="1"'), '.']],
  ['All bold', [run('All bold', 'b="1"'), '<a:endParaRPr sz="900"/>']],
  ['See <1>the site</1>', ['See ', run('the site', '', LINK)]],
  ['two\nlines\tand a tab', [run('two', 'sz="900"'), '<a:br/>', run('lines\tand a tab', 'sz="900"')]],
  ['Slide <1/> of ten', ['Slide ', NUMBER, ' of ten']],
];
const TABLE = `<a:tbl><a:tblPr firstRow="1"/><a:tr><a:tc><a:txBody>${p('Cell')}</a:txBody></a:tc></a:tr></a:tbl>`;
const DIAGRAM = [
  ['diagramDrawing', 'drawing.xml', `<p:drawing>${shape(p(run('Step', 'sz="900"')))}</p:drawing>`],
  ['diagramData', 'data.xml', `<dgm:dataModel><dgm:t>${p('Step')}</dgm:t></dgm:dataModel>`],
];
const CHART = [
  'chart',
  'chart.xml',
  chart('Sales', ['North', '2024', 'North']),
  ['package', 'data.xlsx', xlsx([{ rows: [['North', 'Other']] }])],
];
const FOOTER = shape(p('Footer'), 'type="ftr"');
const MASTER = [
  'slideMaster',
  'master.xml',
  `<p:sldMaster>${shape(p('Click to edit'), 'type="title"')}${FOOTER}${shape(p('Motto'))}` +
    '<p:txStyles><p:titleStyle><a:lvl1pPr algn="ctr"/></p:titleStyle></p:txStyles></p:sldMaster>',
  [
    'slideLayout',
    'layout.xml',
    `<p:sldLayout>${FOOTER}${shape(p('Your name'), 'idx="9" hasCustomPrompt="1"')}</p:sldLayout>`,
  ],
];
const SHOW = pptx(
  MASTER,
  slide(
    'slide2.xml',
    `${shape(p('Title'), 'type="ctrTitle"')}<p:pic><p:cNvPr descr="A cat" title="cat.png"/></p:pic>${TABLE}`,
    ['slideLayout', 'layout.xml'],
    ['notesSlide', 'notes.xml', `<p:notes>${shape(p('Note'))}${shape(p(NUMBER))}</p:notes>`],
    ['comments', 'comments.xml', '<p:cmLst><p:cm><p:text>Comment</p:text></p:cm></p:cmLst>'],
    CHART,
    ...DIAGRAM,
  ),
  slide('slide1.xml', shape(PARAGRAPHS.map(([, pieces]) => p(...pieces)).join(''))),
);
const TEXTS = ['Title', 'A cat', 'Cell', 'Sales', 'North', 'Step', 'Note', 'Comment'];
const ALL = [...TEXTS, ...PARAGRAPHS.map(([shown]) => shown), 'Footer', 'Motto', 'Your name'];

testContract('all.pptx', SHOW, {
  merges: true,
  runs: 15,
  fixtures: (bytes) => partOf(bytes, 'slide1.xml').match(/<a:fld/g),
});

test('reads slides in the order of the show, then what layouts and masters put on them', async () => {
  expect(await sourcesIn('a.pptx', SHOW)).toEqual(ALL);
  const targets = ALL.map((text) => `Ü${text}`);
  expect(await sourcesIn('a.potm', await withTargets('a.pptx', SHOW, targets))).toEqual(targets);
});

test('reads strict OOXML', async () => {
  const strict = (content) =>
    strToU8(
      strFromU8(content).replace(
        /schemas\.openxmlformats\.org\/(\w+ml|officeDocument)\/2006/g,
        'purl.oclc.org/ooxml/$1',
      ),
    );
  const parts = Object.entries(unzipSync(SHOW)).map(([name, content]) => [
    name,
    name.endsWith('.xlsx') ? content : strict(content),
  ]);
  expect(await sourcesIn('a.pptx', zipSync(Object.fromEntries(parts)))).toEqual(ALL);
});

test('writes a diagram’s shapes and a chart’s data along with their text, and no other part', async () => {
  const written = await withTargets(
    'a.pptx',
    SHOW,
    TEXTS.map((text) => ({ North: 'Nord', Step: 'Schritt' })[text]),
  );
  const [before, after] = [SHOW, written].map((bytes) => unzipSync(bytes));
  const changed = Object.keys(before).filter((name) => !Buffer.from(before[name]).equals(after[name]));
  expect(changed.sort()).toEqual(['chart.xml', 'data.xlsx', 'data.xml', 'drawing.xml']);
  expect(partOf(written, 'drawing.xml')).toContain(run('Schritt', 'sz="900" lang="de"'));
  expect(partOf(written, 'chart.xml').match(/(?<=<c:v>)[^<]*/g)).toEqual(['Nord', '2024', 'Nord', '1E3']);
  expect(await sourcesIn('data.xlsx', after['data.xlsx'])).toEqual(['Nord', 'Other']);
});

test('a Word document’s charts and diagrams are read too', async () => {
  const bytes = ooxml(['officeDocument', 'document.xml', '<w:document/>', CHART, ...DIAGRAM]);
  expect(await sourcesIn('a.docx', bytes)).toEqual(['Sales', 'North', 'Step']);
});

test('moves formatting with its tags, and translates a link’s tip wherever the link goes', async () => {
  const tip = (text) => `<a:hlinkClick tooltip="${text}"/>`;
  const bytes = pptx(
    slide('s.xml', shape(p('See ', run('he', '', tip('Tip')), run('re', 'err="1"', tip('Tip'))))),
  );
  expect(await sourcesIn('a.pptx', bytes)).toEqual(['See <1>here</1>', 'Tip']);
  expect(partOf(await withTargets('a.pptx', bytes, ['<1>Hier</1> sehen', 'Tipp']), 's.xml')).toContain(
    p(run('Hier', 'lang="de"', tip('Tipp')), run(' sehen', 'lang="de"')),
  );
});

test('turns text and tables right to left and back, and leaves centred text centred', async () => {
  const arabic = await withTargets(
    'a.pptx',
    SHOW,
    ALL.map((_, index) => `نص ${index}`),
    { to: 'ar' },
  );
  const turns = (bytes) => partOf(bytes, 'slide2.xml').match(/<a:(?:pPr|tblPr)[^>]*?(?=\/?>)/g);
  expect(turns(arabic)).toEqual([
    '<a:pPr rtl="1"',
    '<a:tblPr firstRow="1" rtl="1"',
    '<a:pPr algn="r" rtl="1"',
  ]);
  const english = await withTargets('a.pptx', arabic, TEXTS, { to: 'en' });
  expect(turns(english)).toEqual([
    '<a:pPr rtl="0"',
    '<a:tblPr firstRow="1" rtl="0"',
    '<a:pPr algn="l" rtl="0"',
  ]);
});

test('keeps a table that runs against its text when the direction of writing stays', async () => {
  const bytes = pptx(slide('s.xml', TABLE.replace('firstRow', 'rtl')));
  expect(partOf(await withTargets('a.pptx', bytes, ['Zelle']), 's.xml')).toContain('<a:tblPr rtl="1"/>');
});
