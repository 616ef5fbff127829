import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { docx, fixturesOf, paragraph, partOf, run } from '../../support/docx.ts';
import { sourcesIn, testContract, withTargets } from '../../support/filter-contract.ts';

const BOLD = '<w:b/>';
const inRun = (xml) => `<w:r>${xml}</w:r>`;
const mark = (type) => inRun(`<w:fldChar w:fldCharType="${type}"/>`);
const fieldStart = (instruction) =>
  mark('begin') + inRun(`<w:instrText>${instruction}</w:instrText>`) + mark('separate');
const field = (instruction, result) => fieldStart(instruction) + run(result) + mark('end');
const bookmark = (id, name, content) =>
  `<w:bookmarkStart w:id="${id}" w:name="${name}"/>${content}<w:bookmarkEnd w:id="${id}"/>`;
const control = (content) =>
  `<w:sdt><w:sdtPr><w:dataBinding w:xpath="/title"/></w:sdtPr><w:sdtContent>${content}</w:sdtContent></w:sdt>`;
const PICTURE = inRun('<w:drawing><wp:inline><wp:docPr id="1" name="p"/></wp:inline></w:drawing>');
const BOX = `<w:txbxContent>${paragraph('Boxed')}${paragraph('Boxed')}</w:txbxContent>`;
const TEXT_BOX = inRun(
  `<mc:AlternateContent><mc:Choice Requires="wps"><w:drawing><wp:docPr id="2" name="b" descr="A box"/>${BOX}</w:drawing></mc:Choice>` +
    `<mc:Fallback><w:pict><v:shape alt="A box">${BOX}</v:shape></w:pict></mc:Fallback></mc:AlternateContent>`,
);
const TRACKED = [
  'Pay ',
  `<w:del w:id="1">${inRun('<w:delText>ten</w:delText>')}</w:del>`,
  `<w:ins w:id="2">${run('five')}</w:ins>`,
  `<w:moveFrom w:id="3">${run(' soon')}</w:moveFrom>`,
  `<w:moveTo w:id="4">${run(' now', '<w:rPrChange w:id="5"><w:rPr><w:b/></w:rPr></w:rPrChange>')}</w:moveTo>`,
];

const PARAGRAPHS = [
  ['Press <1>Save</1>.', ['Press ', run('Sa', BOLD), run('ve', `${BOLD}<w:noProof/>`), '.']],
  [
    'One word',
    [
      'One w',
      '<w:proofErr w:type="spellStart"/>',
      '<w:r w:rsidR="01"><w:t> o </w:t></w:r>',
      bookmark(0, '_GoBack', ''),
      run('rd', '<w:lang w:val="fr-FR"/>'),
    ],
  ],
  ['All bold', [bookmark(1, '_Toc1', run('All ', BOLD) + run('bold', BOLD))]],
  ['<1>A long warning</1>: go', [run('A long warning', BOLD), ': go']],
  [
    'a\tb\nc\u2011d<1/>e',
    [
      inRun(
        '<w:t>a</w:t><w:tab/><w:t>b</w:t><w:br/><w:t>c</w:t><w:noBreakHyphen/><w:t>d</w:t><w:br w:type="page"/><w:t>e</w:t>',
      ),
    ],
  ],
  [
    'See <1>the site</1>.',
    ['See ', `<w:hyperlink w:anchor="a">${run('the site', '<w:u w:val="single"/>')}</w:hyperlink>`, '.'],
  ],
  [
    'See <1>Annex A</1> on page <2/>.',
    ['See ', field('REF a', 'Annex A'), ' on page ', field('PAGEREF a', '3'), '.'],
  ],
  ['Page <1/>.', ['Page ', `<w:fldSimple w:instr=" PAGE ">${run('1')}</w:fldSimple>`, '.']],
  ['Title: <1>Report</1>', ['Title: ', control(run('Report'))]],
  [
    'Look <1/> here <2/>a<3/> b',
    ['Look ', PICTURE, inRun('<w:footnoteReference w:id="2"/>'), ' here ', bookmark(2, 'b', run('a')), ' b'],
  ],
  ['Contents', [fieldStart('TOC'), 'Contents']],
  ['Last entry', ['Last entry', mark('end')]],
  ['Pay five now', TRACKED],
];
const PARTS = {
  comments: `<w:comment w:id="1">${paragraph('Comment')}</w:comment>`,
  footer: paragraph('Footer'),
  header: paragraph('Header'),
  endnotes: `<w:endnote w:id="2">${paragraph('Endnote')}</w:endnote>`,
  footnotes: `<w:footnote w:id="2">${paragraph('Footnote')}</w:footnote>`,
  styles: '',
};

const write = async (body, targets, to) => partOf(await withTargets('a.docx', docx(body), targets, { to }));

testContract(
  'all.docx',
  docx(
    PARAGRAPHS.map(([, pieces]) => paragraph(...pieces)).join('') + paragraph('a ', TEXT_BOX, ' b'),
    PARTS,
  ),
  { fixtures: fixturesOf },
);

test.each(PARAGRAPHS)('reads and writes %s', async (shown, pieces) => {
  const bytes = docx(paragraph(...pieces));
  expect(await sourcesIn('a.docx', bytes)).toEqual([shown]);
  expect(await sourcesIn('a.docx', await withTargets('a.docx', bytes, [`Ü${shown}`]))).toEqual([`Ü${shown}`]);
});

test('reads every part with text, and rewrites only those that change', async () => {
  const table = `<w:tbl><w:tr><w:tc>${paragraph('Cell')}</w:tc></w:tr><w:tr><w:trPr><w:del/></w:trPr><w:tc>${paragraph('Gone')}</w:tc></w:tr></w:tbl>`;
  const bytes = docx(table + paragraph(' ') + paragraph(PICTURE), PARTS);
  expect(await sourcesIn('a.docx', bytes)).toEqual([
    'Cell',
    'Footnote',
    'Endnote',
    'Header',
    'Footer',
    'Comment',
  ]);
  const written = unzipSync(await withTargets('a.docx', bytes, ['Cell', 'Fußnote']));
  expect(strFromU8(written['word/footnotes.xml'])).toContain('Fußnote');
  expect(written).toEqual({ ...unzipSync(bytes), 'word/footnotes.xml': written['word/footnotes.xml'] });
});

test('finds parts through relationships, in strict OOXML and with no prefix', async () => {
  const parts = Object.entries(unzipSync(docx(paragraph('Body'), { header: paragraph('Header') })));
  const convert = (text) =>
    text
      .replace('schemas.openxmlformats.org/wordprocessingml/2006', 'purl.oclc.org/ooxml/wordprocessingml')
      .replaceAll('schemas.openxmlformats.org/officeDocument/2006', 'purl.oclc.org/ooxml/officeDocument')
      .replace(/(<\/?)w:|(xmlns):w(?==)/g, '$1$2')
      .replace('"word/document.xml', '"/Word/main.xml');
  const bytes = zipSync(
    Object.fromEntries(
      parts.map(([name, content]) => [
        name.replace('document', 'main'),
        strToU8(convert(strFromU8(content))),
      ]),
    ),
  );
  const written = await withTargets('a.docx', bytes, ['Text', 'Kopf']);
  expect(await sourcesIn('a.docx', written)).toEqual(['Text', 'Kopf']);
  expect(partOf(written, 'word/main.xml')).toMatch(/<lang xmlns:w="[^"]+purl[^"]+" w:val="de"\/>/);
});

test('moves formatting with its tags and sets the language', async () => {
  const language = '<w:lang w:val="de"/>';
  expect(await write(paragraph('Press ', run('Save', BOLD)), ['<1>Speichern</1> drücken'])).toContain(
    paragraph(run('Speichern', BOLD + language), run(' drücken', language)),
  );
  expect(await write(paragraph('Cat'), ['猫'], 'ja')).toContain('<w:lang w:val="ja" w:eastAsia="ja"/>');
});

test('translates a text box and its description once, for both of their copies', async () => {
  const body = paragraph('Beside', TEXT_BOX, 'it');
  expect(await sourcesIn('a.docx', docx(body))).toEqual(['Beside<1/>it', 'A box', 'Boxed', 'Boxed']);
  const written = await write(body, ['Neben', 'Ein "Kasten"', 'Eins', 'Zwei']);
  const copy = ['Ein &quot;Kasten&quot;', 'Eins', 'Zwei'];
  expect(written.match(/Ein &[^"]+|Eins|Zwei|A box|Boxed/g)).toEqual([...copy, ...copy]);
});

test('accepts tracked changes in a translated paragraph', async () => {
  expect(await write(paragraph(...TRACKED), ['Zahle fünf'])).toContain(
    paragraph(run('Zahle fünf', '<w:lang w:val="de"/>')),
  );
});

test('a paragraph whose end is a tracked deletion runs on into the next', async () => {
  const body =
    paragraph('<w:pPr><w:rPr><w:del w:id="1"/></w:rPr></w:pPr>', 'Pay ', PICTURE) + paragraph(' now');
  expect(await sourcesIn('a.docx', docx(body))).toEqual(['Pay <1/> now']);
  expect(await write(body, ['<1/>Zahle'])).toContain(
    `<w:body>${paragraph(PICTURE, run('Zahle', '<w:lang w:val="de"/>'))}</w:body>`,
  );
});

test('unbinds a translated content control, so that Word does not put the source back', async () => {
  const body = control(paragraph('Title')) + paragraph('By ', control(run('Sales')));
  expect(await write(body, ['Titel', 'Vom <1>Vertrieb</1>'])).not.toContain('dataBinding');
  expect((await write(body, ['Titel'])).match(/dataBinding/g)).toHaveLength(1);
});

test('a field whose tags are repeated is written once', async () => {
  const written = await write(paragraph('See ', field('REF a', 'Annex')), ['<1>a</1> b <1>c</1>']);
  expect(written.match(/(?<=fldCharType=")\w+/g)).toEqual(['begin', 'separate', 'end']);
});

test('turns paragraphs right to left and back, in the order that the schema asks for', async () => {
  const body = paragraph(
    '<w:pPr><w:keepNext/><w:jc w:val="center"/></w:pPr>',
    run('Hi', `${BOLD}<w:sz w:val="28"/>`),
  );
  const arabic = await withTargets('a.docx', docx(body), ['مرحبا Tulka 2'], { to: 'ar' });
  const look = `${BOLD}<w:bCs/><w:sz w:val="28"/><w:szCs w:val="28"/>`;
  const language = '<w:lang w:val="ar" w:bidi="ar"/>';
  expect(partOf(arabic)).toContain(
    paragraph(
      '<w:pPr><w:keepNext/><w:bidi/><w:jc w:val="center"/></w:pPr>',
      run('مرحبا ', `${look}<w:rtl/>${language}`),
      run('Tulka 2', look + language),
    ),
  );
  expect(await sourcesIn('a.docx', arabic)).toEqual(['مرحبا Tulka 2']);
  const english = partOf(await withTargets('a.docx', arabic, ['Hello'], { to: 'en' }));
  expect(english).toContain('<w:bidi w:val="0"/>');
  expect(english).not.toContain('<w:rtl/>');
});

test('puts the first column of a table on the right for a right-to-left language', async () => {
  const body = `<w:tbl><w:tblPr><w:tblStyle w:val="a"/><w:tblW w:w="0"/></w:tblPr><w:tr><w:tc>${paragraph('Cell')}</w:tc></w:tr></w:tbl>`;
  expect(await write(body, ['תא'], 'he')).toContain('<w:tblStyle w:val="a"/><w:bidiVisual/><w:tblW');
  expect(await write(body, ['Zelle'], 'de')).not.toContain('bidiVisual');
});

test('translates the words in automatic numbers', async () => {
  const numbering = ['Article %1.', '%1.%2', 'o', 'Article %1.'].map(
    (text) => `<w:lvlText w:val="${text}"/>`,
  );
  const bytes = docx('', { numbering: numbering.join('') });
  expect(await sourcesIn('a.docx', bytes)).toEqual(['Article <1/>.']);
  const written = partOf(await withTargets('a.docx', bytes, ['<1/> straipsnis.']), 'word/numbering.xml');
  expect(written.match(/(?<=val=")[^"]*/g)).toEqual(['%1 straipsnis.', '%1.%2', 'o', '%1 straipsnis.']);
});

test('a shape’s link tip is a unit beside a description that says the same', async () => {
  const frame = '<wp:docPr id="1"><a:hlinkClick tooltip="Map"/></wp:docPr><a:cNvPr descr="Map"/>';
  const drawing = `<w:drawing xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main">${frame}</w:drawing>`;
  expect(await sourcesIn('a.docx', docx(paragraph(inRun(drawing))))).toEqual(['Map', 'Map']);
});
