import { expect, test } from 'vitest';
import { editedText, paragraph, SDL, sdlxliff, seg, unitsIn } from '../../../support/bilingual.ts';
import { testContract } from '../../../support/filter-contract.ts';

const read = (body, options?) => unitsIn('a.sdlxliff', sdlxliff(body, options));
const write = (body, edits, options?) => editedText('a.sdlxliff', sdlxliff(body, options), edits);
const mark = (type, text, rest = '') => `<mrk mtype="x-sdl-${type}"${rest}>${text}</mrk>`;
const lockUnit = (id) => `<trans-unit translate="no" id="lockTU_${id}"><source>ACME</source></trans-unit>`;
const lockCode = (number, id) => `<x id="locked${number}" xid="lockTU_${id}"/>`;

const TRACKED = paragraph(
  'One <g id="2">cat</g>',
  `${mark('deleted', 'Zwei ')}Eine ${mark('added', '<g id="2">Katze</g>')}`,
);
const LOCKED = lockUnit('a') + paragraph(`Ask ${lockCode(7, 'a')} now`, '', '', '2');
const UNCUT = '<trans-unit id="u"><source>Not <g id="1">cut</g></source></trans-unit>';
const INFO = `<doc-info xmlns="${SDL}"><cmt-defs><cmt-def id="c"><Comments><Comment user="PM">Use du</Comment></Comments></cmt-def></cmt-defs></doc-info>`;

testContract('all.sdlxliff', Buffer.from(sdlxliff(TRACKED + LOCKED + UNCUT)), { runs: 20 });

test.each([
  ['b', '', 'draft'],
  ['a', ' origin="source"', undefined],
  ['a', ' conf="Draft" origin="source"', undefined],
  ['a', ' conf="Translated" origin="source"', 'confirmed'],
  ['b', ' conf="RejectedSignOff"', 'draft'],
  ['b', ' conf="ApprovedTranslation"', 'reviewed'],
  ['b', ' conf="ApprovedSignOff"', 'reviewed'],
])('reads the target %s with%s', async (target, definition, state) => {
  expect((await read(paragraph('a', target, definition)))[0].state).toBe(state);
});

test('is told by its content, unless it was first read as plain XLIFF', async () => {
  const content = sdlxliff(paragraph('a', 'b', ' conf="Translated" locked="true"', '1_x0020_a'));
  expect(await unitsIn('a.xlf', content)).toMatchObject([{ state: 'confirmed', locked: true }]);
  expect(await editedText('a.xlf', content, ['c'])).toBe(content);
  const [plain] = await unitsIn('a.xlf', content, { format: 'XLIFF 1.2' });
  expect([plain.state, plain.locked]).toEqual(['draft', undefined]);
});

test('empty codes in an untranslated target do not multiply the tags', async () => {
  const body = paragraph('<g id="1"><g id="2">a</g></g> b', '<g id="1"><g id="2"/></g>');
  expect(await read(body)).toMatchObject([{ source: '<1>a</1> b', target: undefined }]);
});

const MATCH = ' conf="Draft" origin="tm" origin-system="TM" percent="100" text-match="Source"';

test.each([
  [{ state: 'reviewed' }, 'b', MATCH.replace('Draft', 'ApprovedTranslation')],
  [{ locked: true }, 'b', `${MATCH} locked="true"`],
  [{ text: 'c', state: 'confirmed' }, 'c', ' conf="Translated" origin="interactive" percent="100"'],
  [{ text: 'c', origin: 'machine' }, 'c', ' conf="Draft" origin="mt" origin-system="Tulka"'],
  [{ text: '' }, '', ''],
])('writes %j as Studio would', async (edit, target, definition) => {
  expect(await write(paragraph('a', 'b', MATCH), [edit])).toBe(sdlxliff(paragraph('a', target, definition)));
});

test('shows tracked changes as accepted, and keeps them until the text changes', async () => {
  expect((await read(TRACKED))[0].target).toBe('Eine <1>Katze</1>');
  expect(await write(TRACKED, [{ state: 'confirmed' }])).toContain('x-sdl-deleted');
  expect(await write(TRACKED, ['<1>Kater</1>'])).toContain(
    `<target>${seg(1, '<g id="2">Kater</g>')}</target>`,
  );
});

test('shows comments, keeps them through an edit, and adds its own', async () => {
  const body = paragraph('a', `b ${mark('comment', 'c', ' sdl:cid="c"')}`);
  expect(await read(body, { info: INFO })).toMatchObject([{ target: 'b c', note: 'Use du' }]);
  const edit = { text: 'd', comments: ['A & B'] };
  const written = await write(body, [edit], { info: INFO });
  expect(await unitsIn('a.sdlxliff', written)).toMatchObject([{ target: 'd', note: 'A & B\nUse du' }]);
  expect(await unitsIn('a.sdlxliff', await write(paragraph('a'), [edit]))).toMatchObject([{ note: 'A & B' }]);
});

test('gives locked content in a target a unit of its own, once', async () => {
  const written = await write(LOCKED, ['Frag <1/>']);
  expect(written).toContain(lockUnit('a') + lockUnit('a-8'));
  expect(written).toContain(`<target>${seg(2, `Frag ${lockCode(8, 'a-8')}`)}</target>`);
  expect(await editedText('a.sdlxliff', written, ['Ruf <1/>'])).toBe(written.replace('Frag', 'Ruf'));
});

test('makes a segment of a paragraph that Studio has not cut', async () => {
  expect(await write(paragraph('a', '', '', '4') + UNCUT, [undefined, 'Ganz'])).toContain(
    `</source><seg-source>${seg(5, 'Not <g id="1">cut</g>')}</seg-source><target>${seg(5, 'Ganz')}</target>` +
      '<sdl:seg-defs><sdl:seg id="5" conf="Translated" origin="interactive"/></sdl:seg-defs>',
  );
});
