import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { openFile } from '../../../electron/formats/open.ts';
import { edited, editedText, unitsIn } from '../../support/bilingual.ts';
import { testContract } from '../../support/filter-contract.ts';

const header = (language = 'de', charset = 'UTF-8', plurals = 'nplurals=2; plural=(n != 1);') =>
  `msgid ""\nmsgstr ""\n"Language: ${language}\\n"\n"Content-Type: text/plain; charset=${charset}\\n"\n"Plural-Forms: ${plurals}\\n"\n\n`;
const PLURAL = 'msgid "%d file"\nmsgid_plural "%d files"\nmsgstr[0] ""\nmsgstr[1] ""\n';
const FUZZY =
  '# Mine\n#. Verb\n#: a.c:1\n#, fuzzy, c-format\n#| msgid "Opened"\nmsgctxt "menu"\nmsgid "Open"\nmsgstr "Geöffnet"\n';
const OBSOLETE = '\n#, fuzzy\n#~ msgid "Old"\n#~ msgstr "Alt"\n\n';
const ESCAPED = 'msgid ""\n"\\nA \\"b\\"\\t"\n"\\303\\251\\n"\nmsgstr ""\n';
const write = async (body, edits) => (await editedText('a.po', header() + body, edits)).replace(header(), '');

testContract('all.po', Buffer.from(`${header()}${FUZZY}${OBSOLETE}${PLURAL}\n${ESCAPED}`), { runs: 30 });

test('reads contexts, comments, states and escapes', async () => {
  expect(
    await unitsIn('a.po', `${header()}${FUZZY}${OBSOLETE}msgid "a" msgstr "b"\n${ESCAPED}`),
  ).toMatchObject([
    {
      id: '1',
      target: 'Geöffnet',
      state: 'draft',
      note: 'Context: menu\nMine\nVerb\nEarlier: msgid "Opened"',
    },
    { source: 'a', target: 'b', state: 'confirmed' },
    { source: 'A "b"\té', target: undefined },
  ]);
});

test('confirming takes out the fuzzy flag and the earlier source, and nothing else', async () => {
  expect(await write(FUZZY + OBSOLETE, [{ state: 'confirmed', comments: ['Two\nlines'] }])).toBe(
    '# Mine\n# Two\n# lines\n#. Verb\n#: a.c:1\n#, c-format\nmsgctxt "menu"\nmsgid "Open"\nmsgstr "Geöffnet"\n' +
      OBSOLETE,
  );
});

test('a draft is fuzzy, and so is an entry that lacks a plural form', async () => {
  expect(await write('#: a.c\nmsgid "a"\nmsgstr ""', [{ text: 'b' }])).toBe(
    '#: a.c\n#, fuzzy\nmsgid "a"\nmsgstr "b"',
  );
  expect(await write(PLURAL, ['Eine'])).toBe(`#, fuzzy\n${PLURAL.replace('""', '"Eine"')}`);
  expect(await write(PLURAL, ['Eine', 'Viele'])).toBe(
    PLURAL.replace('""', '"Eine"').replace('""', '"Viele"'),
  );
});

test('a translation starts and ends with a line break just if its source does', async () => {
  expect(await write(ESCAPED, ['x "y"'])).toContain('msgstr ""\n"\\n"\n"x \\"y\\"\\n"\n');
  expect(await write('msgid "a"\nmsgstr ""', ['\nb\n'])).toContain('msgstr "b"');
});

test.each([
  ['ja', ['%d files'], 'nplurals=1; plural=0;'],
  ['pt-BR', ['%d file', '%d files'], 'nplurals=2; plural=(n > 1);'],
  ['lt', ['%d file', '%d files', '%d files'], 'nplurals=3; plural=(n % 10 == 1 &&'],
  ['ar', ['%d files', '%d file', ...Array(4).fill('%d files')], 'nplurals=6;'],
])('a template gets the plural forms of %s', async (to, sources, rule) => {
  const template = header('', 'CHARSET', 'nplurals=INTEGER; plural=EXPRESSION;') + PLURAL;
  expect((await unitsIn('a.pot', template, { to })).map(({ source }) => source)).toEqual(sources);
  const written = await editedText('a.pot', template, sources, to);
  expect(written).toContain(header(to.replace('-', '_'), 'UTF-8', rule).slice(0, -5));
  expect((await unitsIn('a.po', written)).map(({ target }) => target)).toEqual(sources);
});

test('says which numbers take each plural form', async () => {
  expect((await unitsIn('a.pot', PLURAL, { to: 'pl' })).map(({ note }) => note)).toEqual([
    'Plural form 1 of 3, for 1',
    'Plural form 2 of 3, for 2, 3, 4, 22…',
    'Plural form 3 of 3, for 0, 5, 6, 7…',
  ]);
});

test('a file with no header gets one', async () => {
  expect(await editedText('a.po', 'msgid "a"\nmsgstr ""\n', ['ž'], 'lt')).toBe(
    'msgid ""\nmsgstr ""\n"Language: lt\\n"\n"Content-Type: text/plain; charset=UTF-8\\n"\n\nmsgid "a"\nmsgstr "ž"\n',
  );
});

test.each([
  ['ISO-8859-1', 'latin1', false, 'Kaffé', 'ISO-8859-1', 'latin1'],
  ['ISO-8859-1', 'latin1', false, 'Kavinė', 'UTF-8', 'utf-8'],
  ['ISO-8859-1', 'utf-8', false, 'Kaffé', 'UTF-8', 'utf-8'],
  ['UTF-8', 'utf-8', true, 'Kavinė', 'UTF-8', 'utf-8'],
  ['UTF-8', 'utf-16le', true, 'Kavinė', 'UTF-8', 'utf-16le'],
])(
  'declared as %s and saved as %s (%s), it holds %s',
  async (declared, encoding, addBOM, target, ...result) => {
    const bytes = (msgstr, charset, encoding) =>
      iconv.encode(
        `${header('de', charset)}msgid "Café"\nmsgstr "${msgstr}"\n`.replaceAll('\n', '\r\n'),
        encoding,
        { addBOM },
      );
    expect((await unitsIn('a.po', bytes('', declared, encoding)))[0].source).toBe('Café');
    expect([...(await edited('a.po', bytes('', declared, encoding), [target]))]).toEqual([
      ...bytes(target, ...result),
    ]);
  },
);

test.each([
  ['pt_BR', 'pt-BR'],
  ['sr_RS@latin', 'sr-Latn-RS'],
  ['LANGUAGE', undefined],
])('reads the language %s', async (language, to) => {
  expect((await openFile('a.po', Buffer.from(header(language)))).to).toBe(to);
});

test.each([
  ['msgid "a"\nmsgstr "b\n', 'line 2 (a string is not closed)'],
  ['msgid "a"\n\nmsgid "b"\nmsgstr ""', 'line 1 (an entry lacks'],
  ['\nDear reader', 'line 2 (unknown keyword)'],
  [header('de', 'UTF-8', 'nplurals=99999999; plural=n;') + PLURAL, 'more than 20 plural forms'],
])('refuses %j', async (content, cause) => {
  await expect(unitsIn('a.po', content)).rejects.toThrow(cause);
});

test('passes over a domain, with or without quotation marks', async () => {
  const entry = (domain) => `domain ${domain}\nmsgid "a"\nmsgstr ""\n`;
  expect(await unitsIn('a.po', header() + entry('"one"') + entry('The other'))).toHaveLength(2);
});
