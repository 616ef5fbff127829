import { expect, test } from 'vitest';
import { editedText, unitsIn } from '../../../support/bilingual.ts';
import { testContract } from '../../../support/filter-contract.ts';

const xliff = (body, to = ' trgLang="de"') =>
  `<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" version="2.1" srcLang="en"${to}><file id="f">${body}</file></xliff>`;
const segment = (source, rest = '', attributes = '') =>
  `<segment${attributes}><source>${source}</source>${rest}</segment>`;
const unit = (content, attributes = '') => `<unit id="u"${attributes}>${content}</unit>`;
const read = (body) => unitsIn('a.xlf', xliff(body));
const write = (body, edits) => editedText('a.xlf', xliff(body), edits);

const INLINE = [
  ['Press <pc id="1">Save</pc> <ph id="2"/> now', 'Press <1>Save</1> <2/> now'],
  ['a <sc id="1"/>b<ec startRef="1"/> c <sc id="2" isolated="yes"/>d', 'a <1>b</1> c <2/>d'],
  ['a <mrk id="m" translate="no">b</mrk> <sm id="n" translate="no"/>c<em startRef="n"/> d', 'a <1/> <2/> d'],
  ['a <mrk id="m" type="comment" value="Hm">b</mrk> <cp hex="0001"/>c', 'a b <1/>c'],
];

/** Each id that a unit's targets use twice. */
const repeatedIds = (bytes) =>
  (String(Buffer.from(bytes)).match(/<target.*?<\/target>/gs) ?? []).flatMap((target) =>
    (target.match(/ id="[^"]*"/g) ?? []).filter((id, index, ids) => ids.indexOf(id) !== index),
  );

testContract('two.xlf', Buffer.from(xliff(INLINE.map(([source]) => unit(segment(source))).join(''))), {
  fixtures: repeatedIds,
  runs: 30,
});

test.each(INLINE)('reads %s', async (source, shown) => {
  expect((await read(unit(segment(source))))[0].source).toBe(shown);
});

test.each([
  ['b', '', 'draft'],
  ['a', ' state="initial"', undefined],
  ['b', ' state="translated"', 'confirmed'],
  ['b', ' state="final"', 'reviewed'],
])('reads the target %s with%s', async (target, attributes, state) => {
  expect((await read(unit(segment('a', `<target>${target}</target>`, attributes))))[0].state).toBe(state);
});

test('an annotation may lock or open several segments', async () => {
  const parts =
    segment('a') + segment('<sm id="m" translate="yes"/>b') + segment('c<em startRef="m"/>') + segment('d');
  const units = await read(`<group translate="no"><notes><note>Menu</note></notes>${unit(parts)}</group>`);
  expect(units.map(({ id, locked, note }) => [id, locked, note])).toEqual(
    [true, undefined, undefined, true].map((locked, index) => [`1/u#${index + 1}`, locked, 'Menu']),
  );
});

test('writes states, origin, lock and comments where the schema has them', async () => {
  const data = '<originalData><data id="d">x</data></originalData>';
  const before =
    data + segment('a', '', ' subState="my:x"') + segment('b', '<target>c</target>', ' state="final"');
  const edits = [
    { text: 'x', state: 'confirmed', origin: 'memory', locked: true, comments: ['Hm'] },
    { text: '', locked: true },
  ];
  expect(await write(unit(before), edits)).toBe(
    xliff(
      unit(
        `<notes><note category="Tulka">Hm</note></notes>${data}` +
          segment('a', '<target>x</target>', ' subState="tulka:memory" state="translated"') +
          segment('b', '', ' state="initial"'),
        ' translate="no"',
      ),
    ),
  );
});

test.each([
  ['', '<1>x</1> <1>y</1>', /<pc id="1">x<\/pc> <pc id="1-\d+" copyOf="1">y<\/pc><\/target>/],
  [' canCopy="no"', '<1>x</1> <1>y</1>', /<pc id="1" canCopy="no">x<\/pc> y<\/target>/],
  [' canDelete="no"', 'x', /<target>x<pc id="1" canDelete="no"><\/pc><\/target>/],
])('keeps to what a pair%s allows', async (attributes, target, expected) => {
  expect(await write(unit(segment(`a <pc id="1"${attributes}>b</pc>`)), [target])).toMatch(expected);
});

test('a new target takes the place that a reordered one has left', async () => {
  const written = await write(unit(segment('a', '<target order="2">x</target>') + segment('b')), [
    undefined,
    'y',
  ]);
  expect(written).toContain('<target order="1">y</target>');
});

test.each(['lt', undefined])('a file with targets names their language (%s)', async (to) => {
  expect(await editedText('a.xlf', xliff(unit(segment('a')), ''), ['b'], to)).toContain(
    `trgLang="${to ?? 'und'}"`,
  );
});
