import { expect, test } from 'vitest';
import { partOf } from '../../support/docx.ts';
import { sourcesIn, testContract, withTargets } from '../../support/filter-contract.ts';
import { odt } from '../../support/office.ts';

const p = (content) => `<text:p>${content}</text:p>`;
const span = (style, content) => `<text:span text:style-name="${style}">${content}</text:span>`;
const link = (content) => `<text:a xlink:href="#a">${content}</text:a>`;
const style = (name, attributes) =>
  `<style:style style:name="${name}" style:family="text"><style:text-properties ${attributes}/></style:style>`;
const automatic =
  style('Bold', 'fo:font-weight="bold"') +
  style('Bold2', 'fo:font-weight="bold" fo:language="fr" fo:country="FR"') +
  style('Edit', 'xmlns:o="urn:o" o:rsid="01"') +
  style('Code', 'fo:language="zxx"');
const NOTE = `<text:note><text:note-citation>1</text:note-citation><text:note-body>${p('Footnote')}</text:note-body></text:note>`;
const PARAGRAPHS = [
  ['One word', `One ${span('Edit', 'wo')}<text:soft-page-break/>rd`],
  ['Press <1>Save</1>.', `Press ${span('Bold', 'Sa')}${span('Edit', span('Bold2', 've'))}.`],
  [
    'All bold',
    `<text:bookmark-start text:name="a"/>${span('Bold', 'All bold')}<text:bookmark-end text:name="a"/>`,
  ],
  ['a b   c\td\n e', '\n  a \n b <text:s text:c="2"/>c<text:tab/>d<text:line-break/> e'],
  ['See <1>the site</1> or <2>this</2>', `See ${link(span('Strong', 'the site'))} or ${link('this')}`],
  ['Page <1/>.', 'Page <text:page-number>2</text:page-number>.'],
  [
    '東京',
    '<text:ruby><text:ruby-base>東京</text:ruby-base><text:ruby-text>とうきょう</text:ruby-text></text:ruby>',
  ],
];
const cell = (type, text) => `<table:table-cell office:value-type="${type}">${p(text)}</table:table-cell>`;
const DOCUMENT = odt(
  PARAGRAPHS.map(([, content]) => p(content)).join('') +
    `<text:h>Heading${NOTE}</text:h><table:table>${cell('string', 'Cell')}${cell('currency', '3 EUR')}</table:table>` +
    p(
      `<office:annotation><dc:creator>Sales</dc:creator>${p('Comment')}</office:annotation>Marked<office:annotation-end/>`,
    ) +
    p(`<draw:frame><draw:text-box>${p('Boxed')}</draw:text-box><svg:desc>A box</svg:desc></draw:frame>`) +
    p('<text:title>Report</text:title><draw:frame><draw:object xlink:href="./Object 1"/></draw:frame>'),
  {
    automatic,
    styles: `<office:styles/><style:page-layout-properties/><style:header>${p('Header')}</style:header>`,
    parts: {
      'meta.xml':
        '<office:document-meta><office:meta><dc:title>Report</dc:title><dc:subject>Unseen</dc:subject></office:meta></office:document-meta>',
      'Object 1/content.xml': `<office:document-content><office:body><office:chart>${p('Chart')}<svg:desc>Sheet.A1</svg:desc></office:chart></office:body></office:document-content>`,
    },
  },
);
const ALL = [
  ...PARAGRAPHS.map(([shown]) => shown),
  'Heading<1/>',
  'Footnote',
  'Cell',
  'Marked',
  'Comment',
  'Boxed',
  'A box',
  'Header',
  'Report',
  'Chart',
];

const write = async (body, targets, to) =>
  partOf(await withTargets('a.odt', odt(body, { automatic }), targets, { to }), 'content.xml');

testContract('all.odt', DOCUMENT, {
  merges: true,
  runs: 15,
  fixtures: (bytes) =>
    partOf(bytes, 'content.xml').match(
      /<(?:text:(?:note|bookmark[-\w]*|page-number)|office:annotation[-\w]*|draw:frame)[ >]/g,
    ),
});

test('reads all that is shown, and writes a field’s text to the property behind it', async () => {
  expect(await sourcesIn('a.odt', DOCUMENT)).toEqual(ALL);
  const targets = ALL.map((text) => `Ü${text}`);
  const written = await withTargets('a.odt', DOCUMENT, targets);
  expect(await sourcesIn('a.ott', written)).toEqual(targets);
  expect(partOf(written, 'meta.xml')).toContain('<dc:title>ÜReport</dc:title>');
  expect(Buffer.from(written).toString('latin1', 30, 49)).toBe('mimetypeapplication');
});

test('keeps spaces that a reader would drop', async () => {
  expect(await write(p(`a ${span('Bold', 'b')}`), [' x <1> y</1>   z'])).toContain(
    p(`<text:s/>x ${span('Bold', '<text:s/>y')} <text:s text:c="2"/>z`),
  );
});

test('never puts a link inside a link', async () => {
  expect(await write(p(`${link('a')} or ${link('b')}`), ['<1>x <2>y</2></1>'])).toContain(p(link('x y')));
});

test('accepts the tracked changes of a translated paragraph, and keeps the others', async () => {
  const region = (id, content) => `<text:changed-region text:id="${id}">${content}</text:changed-region>`;
  const mark = (name, id) => `<text:change${name} text:change-id="${id}"/>`;
  const deletion = `<text:deletion>${p('ten')}</text:deletion>`;
  const body =
    `<text:tracked-changes>${region('a', deletion)}${region('b', '<text:insertion/>')}${region('c', deletion)}</text:tracked-changes>` +
    p(`Pay ${mark('', 'a')}${mark('-start', 'b')}five`) +
    p(`now${mark('-end', 'b')}${mark('', 'c')}`);
  expect(await sourcesIn('a.odt', odt(body))).toEqual(['Pay five', 'now']);
  expect((await write(body, ['Zahle fünf'])).match(/(?<=[:-]id=")\w/g)).toEqual(['c', 'c']);
});

test('sets the language in the default style, and in styles that have another', async () => {
  const written = await withTargets('a.odt', DOCUMENT, ['Uma palavra'], { to: 'pt-BR' });
  expect(partOf(written, 'styles.xml')).toContain(
    '<style:text-properties fo:language="pt" fo:country="BR"/>',
  );
  expect(partOf(written, 'content.xml').match(/(?<=fo:language=")\w+/g)).toEqual(['pt', 'zxx']);
});

test('turns pages and paragraphs right to left and back', async () => {
  const arabic = await withTargets(
    'a.odt',
    DOCUMENT,
    ALL.map(() => 'نص'),
    { to: 'ar' },
  );
  const directions = (bytes) => partOf(bytes, 'styles.xml').match(/(?<=(?:writing-mode|text-align)=")[^"]+/g);
  expect(directions(arabic)).toEqual(['right', 'rl-tb', 'rl-tb']);
  expect(partOf(arabic, 'styles.xml')).toContain('style:language-complex="ar"');
  expect(partOf(arabic, 'content.xml')).toContain('style:font-weight-complex="bold"');
  expect(directions(await withTargets('a.odt', arabic, ['Text'], { to: 'en' }))).toEqual([
    'left',
    'lr-tb',
    'lr-tb',
  ]);
});

test('translates a variable with its fields, unless a condition may depend on it', async () => {
  const variable = (text) =>
    `<text:variable-set office:string-value="${text}">${text}</text:variable-set><text:variable-get>${text}</text:variable-get>`;
  expect(await write(p(variable('Buyer')), ['Käufer'])).toContain(variable('Käufer'));
  expect(await sourcesIn('a.odt', odt(`${p(variable('Buyer'))}<text:section text:condition="a"/>`))).toEqual(
    [],
  );
});
