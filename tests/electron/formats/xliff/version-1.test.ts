import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { formatTagged } from '../../../../electron/formats/notation.ts';
import { openFile } from '../../../../electron/formats/open.ts';
import { editedText, seg } from '../../../support/bilingual.ts';
import { sourcesIn, testContract, withTargets } from '../../../support/filter-contract.ts';

const file = (body, languages = 'source-language="en" target-language="de-DE"') =>
  `<file original="a" datatype="plaintext" ${languages}><body>${body}</body></file>`;
const wrap = (files) => `<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">${files}</xliff>`;
const xliff = (body) => Buffer.from(wrap(file(body)));
const unit = (source, rest = '', attributes = '') =>
  `<trans-unit id="u"${attributes}><source>${source}</source>${rest}</trans-unit>`;
const unitsIn = async (body) => (await openFile('a.xlf', xliff(body))).units;
const write = async (bytes, targets, options) =>
  Buffer.from(await withTargets('a.xlf', Buffer.from(bytes), targets, options)).toString();

const INLINE = [
  ['Press <g id="1">Save</g> <x id="2"/> now', 'Press <1>Save</1> <2/> now'],
  ['<g id="1"><g id="2">All</g></g>', 'All'],
  ['a <bpt id="1">&lt;b></bpt>b<ept id="1">&lt;/b></ept> c', 'a <1>b</1> c'],
  ['a <bx id="1" rid="r"/>b<ex id="2" rid="r"/> c', 'a <1>b</1> c'],
  ['a <bx id="1"/>b<bx id="2"/>c<ex id="1"/>d<ex id="2"/> e', 'a <1>b<2/>c</1>d<3/> e'],
  ['a <it id="1" pos="open">{</it><ph id="2">%s</ph> b', 'a <1/> b'],
  ['a <mrk mtype="term">b</mrk> <mrk mtype="protected">c</mrk> d', 'a <1>b</1> <2/> d'],
  ['<![CDATA[a <b> &]]> c<!-- d -->', 'a <b> & c'],
  ['\n    a\n    b\nc  d\n  ', 'a b\nc  d'],
];
const SEGMENTED = unit('One. Two.', `<seg-source>${seg(1, 'One.')} ${seg(2, 'Two.')}</seg-source>`);
const SUB = unit('See <ph id="1">alt="<sub>A cat</sub>"</ph> here');

testContract('all.xlf', xliff(INLINE.map(([source]) => unit(source)).join('') + SEGMENTED + SUB));

test.each(INLINE)('reads %s', async (source, shown) => {
  expect(await sourcesIn('a.xlf', xliff(unit(source)))).toEqual([shown]);
});

test('keeps white space where it is asked to', async () => {
  expect(await sourcesIn('a.xlf', xliff(`<group xml:space="preserve">${unit('a\n  b')}</group>`))).toEqual([
    'a\n  b',
  ]);
  expect(await write(xliff(unit('a')), ['x\n  y'])).toContain(
    'xml:space="preserve" state="translated">x\n  y</target>',
  );
});

test.each([
  ['<target state="final">b</target>', '', 'reviewed'],
  ['<target state="translated">a</target>', '', 'confirmed'],
  ['<target>b</target>', ' approved="yes"', 'confirmed'],
  ['<target state="needs-review-translation">b</target>', '', 'draft'],
  ['<target>b</target>', '', 'draft'],
  ['<target state="new">a</target>', '', undefined],
  ['<target/>', '', undefined],
  ['<alt-trans><target>b</target></alt-trans>', '', undefined],
])('reads the state of %s%s', async (target, attributes, state) => {
  const [read] = await unitsIn(unit('a', target, attributes));
  expect([read.state, read.target !== undefined]).toEqual([state, state !== undefined]);
});

test('inherits locks and notes from groups, and never writes a locked unit', async () => {
  const body = `<group translate="no"><note>Menu</note><group>${unit('a', '<note>Short</note>')}${unit('b', '', ' translate="yes"')}</group></group>`;
  expect((await unitsIn(body)).map(({ id, locked, note }) => [id, locked, note])).toEqual([
    ['1/u', true, 'Menu\nShort'],
    ['1/u~2', undefined, 'Menu'],
  ]);
  expect(await write(xliff(body), ['x'])).toBe(xliff(body).toString());
});

test('adds a target after the source, and leaves all else as it was', async () => {
  const rest = "\n  <alt-trans><target >old</target></alt-trans><!-- c --><y:z xmlns:y='y'/>";
  const body = (target) =>
    `<trans-unit id='1'>\n  <source>a <g id="7">b</g></source>${target}${rest}</trans-unit>`;
  expect(await write(xliff(body('')), ['<1>x</1> & y'], { state: 'draft' })).toBe(
    xliff(body('\n  <target state="needs-review-translation"><g id="7">x</g> &amp; y</target>')).toString(),
  );
});

test('an edit withdraws approval, and keeps the target’s own codes', async () => {
  const old = '<target state="final" state-qualifier="exact-match" phase-name="p">b<x id="9"/></target>';
  expect(await write(xliff(unit('a', old, ' approved="yes"')), ['<1/>c'])).toContain(
    unit('a', '<target state="translated" phase-name="p"><x id="9"/>c</target>', ' approved="no"'),
  );
});

test('writes segments into their marks, and says when some are missing', async () => {
  const half = await write(xliff(SEGMENTED), [undefined, 'Zwei.']);
  expect(half).toContain(
    `</seg-source><target state="needs-translation">${seg(1, '')} ${seg(2, 'Zwei.')}</target>`,
  );
  expect(await write(half, ['Eins.', 'Zwei.'])).toContain(
    `<target state="translated">${seg(1, 'Eins.')} ${seg(2, 'Zwei.')}</target>`,
  );
});

test.each([
  ['Eins, zwei.', 'Eins, zwei.'],
  [`${seg(1, 'Eins,')} ${seg(3, 'zwei.')}`, '<1>Eins,</1> <2>zwei.</2>'],
])('a target that is cut in another way is kept whole: %s', async (content, shown) => {
  const units = await unitsIn(SEGMENTED.replace('</trans-unit>', `<target>${content}</target>$&`));
  expect(units.map(({ source, target }) => [source, target].map(formatTagged))).toEqual([
    ['One. Two.', shown],
  ]);
});

test('text inside a code is a unit of its own', async () => {
  expect(await sourcesIn('a.xlf', xliff(SUB))).toEqual(['See <1/> here', 'A cat']);
  expect(await write(xliff(SUB), ['Siehe <1/>', 'Eine Katze'])).toContain(
    'A cat</sub>"</ph> here</source><target state="translated">Siehe <ph id="1">alt="<sub>Eine Katze</sub>"</ph></target>',
  );
});

test('quoted HTML does not set the encoding', async () => {
  const html = '<p></p><meta charset="iso-8859-1">Café';
  expect(await sourcesIn('a.xlf', xliff(unit(`<![CDATA[${html}]]>`)))).toEqual([html]);
});

test('answers CDATA with CDATA', async () => {
  expect(await write(xliff(unit('<![CDATA[<p>a</p>]]>')), ['<p>]]></p>'])).toContain(
    '><![CDATA[<p>]]]]>&gt;<![CDATA[</p>]]></target>',
  );
});

test('reads several files and any prefix, and declares the target language', async () => {
  const plain = wrap(file(unit('a'), 'source-language="en"') + file(unit('b'), 'source-language="en"'));
  const prefixed = plain.replace(/<(\/?)/g, '<$1x:').replace('xmlns=', 'xmlns:x=');
  const written = await write(prefixed, ['c', 'd'], { to: 'lt' });
  expect(written).toContain('<x:target state="translated">d</x:target>');
  const { units, from, to } = await openFile('a.XLIFF', Buffer.from(written));
  expect([units.map(({ id }) => id), from, to]).toEqual([['1/u', '2/u'], 'en', 'lt']);
});

test.each([
  ['UTF-16', 'utf-16le', true, 'Žé😀'],
  ['UTF-16', 'utf-16be', true, 'Žé😀'],
  ['UTF-8', 'utf-8', true, 'Žé😀'],
  ['ISO-8859-1', 'latin1', false, '&#381;&#233;&#128512;'],
])('keeps the encoding %s (%s)', async (declared, encoding, addBOM, target) => {
  const bytes = (rest) =>
    iconv.encode(`<?xml version="1.0" encoding="${declared}"?>\r\n${xliff(unit('Café', rest))}`, encoding, {
      addBOM,
    });
  expect(await sourcesIn('a.xlf', bytes())).toEqual(['Café']);
  const written = await withTargets('a.xlf', bytes(), ['Žé😀']);
  expect([...written]).toEqual([...bytes(`<target state="translated">${target}</target>`)]);
});

test('records origin, review, lock and comments, and takes a deleted target out', async () => {
  const edits = [
    { text: 'b', state: 'draft', origin: 'machine', comments: ['Is <a> a name?'] },
    { text: 'b', state: 'reviewed', locked: true },
    { text: '' },
    { comments: ['Why?'] },
  ];
  const old = '<target state="final">c</target>';
  expect(await editedText('a.xlf', xliff(unit('a').repeat(2) + unit('a', old).repeat(2)), edits)).toContain(
    unit(
      'a',
      '<target state="needs-review-translation" state-qualifier="leveraged-mt">b</target><note from="Tulka">Is &lt;a&gt; a name?</note>',
    ) +
      unit('a', '<target state="signed-off">b</target>', ' translate="no"') +
      unit('a', '<target state="needs-translation"></target>') +
      unit('a', `${old}<note from="Tulka">Why?</note>`),
  );
});

test('a review holds for as long as the text does', async () => {
  const content = xliff(unit('a', '<target state="final">b</target>'));
  expect(await write(content, ['b'])).toBe(content.toString());
});
