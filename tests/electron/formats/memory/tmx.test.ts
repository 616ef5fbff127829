import { join } from 'node:path';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { readMemory } from '../../../../electron/workbench/memory-files/read.ts';
import { TmxCutter } from '../../../../electron/formats/memory/tmx-cutter.ts';
import { memoryLines } from '../../../support/memory-files.ts';
import { scratch } from '../../../support/scratch.ts';
import { isNumberedInOrder, isWellNested } from '../../../support/segments.ts';
import { writeFiles } from '../../../support/tiny-model.ts';

const unit = (texts) =>
  `<tu>${Object.entries(texts)
    .map(([code, text]) => `<tuv xml:lang="${code}"><seg>${text}</seg></tuv>`)
    .join('')}</tu>`;
const pair = (en, de) => unit({ en, de });
/** The first unit is on line 2. */
const tmx = (...units) => `<tmx version="1.4"><header/><body>\n${units.join('\n')}\n</body></tmx>\n`;
const saved = (content) => join(writeFiles(scratch(), { 'Client.TMX': content }), 'Client.TMX');
const read = (content, from?, to?) => memoryLines(saved(content), from, to);
const items = (content) => Array.fromAsync(readMemory(saved(content), { from: 'en', to: 'de' }));
const YES = pair('Yes', 'Ja');

describe('tags', () => {
  // prettier-ignore
  it.each([
    ['x before all else', '<ph x="7">a</ph>A<ph x="8">b</ph>', '<ph x="8">a</ph>B<ph x="7">b</ph>', '<1/>A<2/> | <2/>B<1/>'],
    ['their markup', '<bpt i="1">b</bpt>A<ept i="1"/><bpt i="2">i</bpt>B<ept i="2"/>', '<bpt i="1">i</bpt>B<ept i="1"/><bpt i="2">b</bpt>A<ept i="2"/>', '<1>A</1><2>B</2> | <2>B</2><1>A</1>'],
    ['i', '<bpt i="1"/>A<ept i="1"/><bpt i="2"/>B<ept i="2"/>', '<bpt i="2"/>B<ept i="2"/><bpt i="1"/>A<ept i="1"/>', '<1>A</1><2>B</2> | <2>B</2><1>A</1>'],
    ['their order', '<ut>{\\f1 </ut>A<ut>}</ut>', '<ut>{\\f2 </ut>B<ut>}</ut>', '<1/>A<2/> | <1/>B<2/>'],
    ['nothing', '<ph x="1">a</ph>A', '<hi>B</hi><ph x="2">b</ph>', '<1/>A | <2>B</2><3/>'],
  ])('are matched by %s', async (_, source, target, expected) => {
    expect(await read(tmx(pair(source, target)))).toEqual([expected]);
  });

  it('hide their markup and subflows, and stand alone where they overlap', async () => {
    const text = '<bpt i="1">&lt;a title="<sub>Tip</sub>"></bpt>a<bpt i="2"/>b<ept i="1"/>c<ept i="2"/>';
    expect(await read(tmx(pair(text, text)))).toEqual(['<1>a<2/>b</1>c<3/> | <1>a<2/>b</1>c<3/>']);
  });

  it('are well nested and numbered in order, whatever the file has', async () => {
    const parts = [
      '<bpt i="1" x="1"/>',
      '<bpt i="2"/>',
      '<ept i="1"/>',
      '<ept i="2"/>',
      '<ph x="1"/>',
      '<hi>a<ept i="1"/></hi>',
      'b',
    ];
    const text = fc.array(fc.constantFrom(...parts)).map((list) => `a${list.join('')}`);
    const pairs = fc.sample(fc.tuple(text, text), 300).map(([en, de]) => pair(en, de));
    const units = await items(tmx(...pairs));
    expect(units).toHaveLength(300);
    for (const { source, target } of units)
      expect([isWellNested(source), isWellNested(target), isNumberedInOrder(source)]).not.toContain(false);
  });
});

describe('languages', () => {
  const many = tmx(unit({ 'EN-US': 'color', en_GB: 'colour', de: 'Farbe', 'zh-TW': '顏色' }));

  it.each([
    ['en', 'de-AT', 'color | Farbe'],
    ['de', 'en-GB', 'Farbe | colour'],
    ['en-GB', 'en-US', 'colour | color'],
    ['en-US', 'en', 'color | colour'],
    ['de', 'zh-Hant', 'Farbe | 顏色'],
  ])('serves %s to %s', async (from, to, expected) => {
    expect(await read(many, from, to)).toEqual([expected]);
  });

  it.each(['fr', 'zh-CN'])('names what it has, if not %s', async (to) => {
    await expect(read(many, 'en', to)).rejects.toThrow(
      /^Client\.TMX: It has no units in both English and .*\. It has English \(United States\), English \(United Kingdom\), German, Chinese \(Taiwan\)\.$/,
    );
  });

  it('reads TMX 1.1, and passes over what is not translated', async () => {
    const units = [unit({ en: 'No', fr: 'Non' }), pair('No', ' <ph/>'), YES.replaceAll('xml:', '')];
    expect(await read(tmx(...units))).toEqual(['Yes | Ja']);
  });
});

it('takes author and dates from the target, or else from the unit', async () => {
  const dated = YES.replace('<tu>', '<tu creationid="a" creationdate="20020523T091200Z" changedate="soon">');
  const changed = dated.replace('"de"', '"de" changeid="b" changedate="2003-01-02T03:04:05Z"');
  const created = Date.UTC(2002, 4, 23, 9, 12);
  expect(await items(tmx(dated, changed))).toMatchObject([
    { author: 'a', created, changed: undefined },
    { author: 'b', created, changed: Date.UTC(2003, 0, 2, 3, 4, 5) },
  ]);
});

it.each([
  ['utf-8', true],
  ['utf-16le', true],
  ['utf-16be', true],
  ['utf-16le', false],
  ['windows-1257', false],
])('reads a long file in %s (mark: %s)', async (encoding, addBOM) => {
  const units = Array(3000).fill(pair(' Goose\n', 'Žąsis &amp; <![CDATA[</tu>]]>'));
  const text = `<?xml version="1.0" encoding="${encoding}"?>${tmx(...units, '<tu>&</tu>')}`;
  const lines = await read(iconv.encode(text.replaceAll('\n', '\r\n'), encoding, { addBOM }));
  expect(lines).toEqual([...Array(3000).fill('Goose | Žąsis & </tu>'), expect.stringMatching(/^6002: /)]);
});

describe('a bad unit costs only itself', () => {
  it.each([
    ['a bare ampersand', pair('R&D', 'F&E'), 'damaged'],
    ['a control character', pair('a&#x1;', 'b'), 'damaged'],
    ['no end tag', YES.replace('</tu>', ''), 'damaged'],
    ['an open comment', pair('a <!-- b', 'c'), 'damaged'],
    ['an open CDATA section', pair('a <![CDATA[ b', 'c'), 'damaged'],
    ['an entity', pair('&name;', 'c'), 'undefined entity'],
    ['a byte of another encoding', pair('Size', 'Größe'), 'another encoding'],
    ['no language', YES.replace(' xml:lang="de"', ''), 'name its language'],
    ['no segment', YES.replace('<seg>Ja</seg>', ''), 'no <seg>'],
    ['no end', pair('a'.repeat(1_200_000), 'b'), 'limit'],
  ])('with %s', async (_, bad, cause) => {
    const text = `<!DOCTYPE tmx [<!ENTITY name "Tulka">]>${tmx(YES, bad, YES)}`;
    expect(await read(Buffer.from(text, 'latin1'))).toEqual([
      'Yes | Ja',
      expect.stringMatching(new RegExp(`^3: .*${cause}`)),
      'Yes | Ja',
    ]);
  });

  it('and a file that is cut short says so', async () => {
    expect(await read(tmx(YES).replace('</body></tmx>\n', ''))).toEqual([
      'Yes | Ja',
      '3: The file is cut short here.',
    ]);
  });
});

it('reads an empty memory, and refuses what is none', async () => {
  expect(await read('<tmx version="1.4"><header/><body/></tmx>')).toEqual([]);
  for (const text of ['', '<xliff/>'])
    await expect(read(text)).rejects.toThrow('Client.TMX: It is not a TMX file.');
});

it('cuts the same units wherever the pieces of the file end', () => {
  const text = tmx(YES, `<!-- ${YES} -->`, pair('<![CDATA[<tu>]]>', 'b'), '<tu>', YES);
  const cut = (size) => {
    const cutter = new TmxCutter();
    return [...text.match(new RegExp(`[^]{1,${size}}`, 'g')), undefined].flatMap((piece) => [
      ...cutter.cut(piece),
    ]);
  };
  expect(cut(text.length).map(({ line }) => line)).toEqual([2, 4, 5, 6]);
  for (let size = 1; size < 100; size++) expect(cut(size)).toEqual(cut(text.length));
});

it.each([
  ['OmegaT', '<tu>', '<prop type="prev">A</prop><prop type="next">B</prop>', { previous: 'A', next: 'B' }],
  ['Trados', '<tu>', '<prop type="x-ContextContent">A |  | Ä | </prop>', { previous: 'A' }],
  [
    'memoQ',
    '"en">',
    '<prop type="x-context-pre">&lt;seg&gt;A&lt;ph/&gt;&lt;/seg&gt;</prop>',
    { previous: 'A' },
  ],
])('reads context as %s writes it, for its own language only', async (_, place, properties, context) => {
  const content = tmx(YES.replace(place, place + properties));
  expect(await items(content)).toEqual([{ source: ['Yes'], target: ['Ja'], ...context }]);
  const backwards = await Array.fromAsync(readMemory(saved(content), { from: 'de', to: 'en' }));
  expect(backwards).toEqual([{ source: ['Ja'], target: ['Yes'] }]);
});

it.each(['a SYSTEM "other.txt"', '% a PUBLIC "b" "other.dtd"', 'a "&b;&b;"'])(
  'refuses a file with the entity %s',
  async (entity) => {
    await expect(read(`<!DOCTYPE tmx [<!ENTITY ${entity}>]>${tmx(YES)}`)).rejects.toThrow(
      'declares XML entities',
    );
  },
);
