import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatTagged, parseTagged } from '../../../../electron/formats/notation.ts';
import { adaptNumbers } from '../../../../electron/workbench/memory/adapt-numbers.ts';
import { browse } from '../../../../electron/workbench/memory/concordance.ts';
import { approve, entryOf } from '../../../../electron/workbench/memory/entry.ts';
import { compare, fuzzyMatches } from '../../../../electron/workbench/memory/fuzzy.ts';
import { exampleSource } from '../../../../electron/workbench/memory/look-up.ts';
import { recall } from '../../../../electron/workbench/memory/matches.ts';
import { storeImported } from '../../../../electron/workbench/memory/store.ts';
import { wordDiff } from '../../../../electron/workbench/memory/words.ts';
import { scratchDatabase } from '../../../../electron/workbench/storage/database.ts';
import { countLearnable } from '../../../../electron/workbench/storage/curriculum.ts';
import { insertMemory } from '../../../../electron/workbench/storage/memories.ts';

const EN_DE = { from: 'en', to: 'de' };

function memoryOf(...pairs) {
  const db = scratchDatabase();
  const id = insertMemory(db, 'test', EN_DE);
  for (const [source, target, withheldBy = null, about] of pairs)
    approve(db, id, { source: parseTagged(source), target: parseTagged(target), ...about }, withheldBy);
  const fuzzy = (text) => fuzzyMatches(db, id, text, { count: 5, least: 50, accepts: () => true });
  const matches = (text) => fuzzy(text).map(({ percent, target }) => `${percent} ${formatTagged(target)}`);
  const found = async (search, filter = {}) =>
    (await browse(db, id, { search, ...filter, start: 0, count: 9 })).entries.map(({ target }) =>
      formatTagged(target),
    );
  return { db, id, fuzzy, matches, found, examples: exampleSource(db, id) };
}

test('matches are ranked by word edit distance, also in scripts without spaces', () => {
  const { matches } = memoryOf(
    ['Open the red door now', 'a'],
    ['Open the blue door', 'b'],
    ['door red the Open', 'c'],
    ['请打开红色的门', 'd'],
    ['NEAR "OR" *', 'e'],
  );
  expect(matches('open the RED door')).toEqual(['80 a', '75 b']);
  expect(matches('请打开蓝色的门')).toEqual(['86 d']);
  expect(matches('near "or" *')).toEqual(['99 e']);
});

test('a number costs nothing only where the target can be given it', () => {
  const { matches } = memoryOf(['Step 3', 'Schritt 3'], ['Wait 2 days', 'Zwei Tage warten']);
  expect(matches('Step 1,200')).toEqual(['99 Schritt 1.200']);
  expect(matches('Wait 5 days')).toEqual(['67 Zwei Tage warten']);
});

test.each([
  ['3 of 7', '7 mit <1>3</1>', '7 of 9', '9 mit <1>7</1>'],
  ['It costs 1,000.50', 'Es kostet 1.000,50', 'It costs 25,300.75', 'Es kostet 25.300,75'],
  ['10000 m', '10 000 m', '2.5 m', '2,5 m'],
  ['Version 1.2', 'Version 1.2', 'Version 3.4', 'Version 3.4'],
  ['Section 5', 'Abschnitt 5', 'Section 5.1.2', 'Abschnitt 5.1.2'],
  ['1 of 1', '1 von 1', '2 of 5', undefined],
  ['1 of 1', '1 von 1', '1 of 5', undefined],
  ['2 rooms', '2 Zimmer, 2 Betten', '3 rooms', undefined],
  ['On 3/4/2020', 'Am 4.3.2020', 'On 5/4/2020', undefined],
])('the numbers of “%s” = “%s” for “%s”', (sourceText, target, text, expected) => {
  const adapted = adaptNumbers({ sourceText, target: parseTagged(target) }, text, EN_DE);
  expect(adapted && formatTagged(adapted)).toBe(expected);
});

test('the best match is that of exhaustive search, among imported, shelved and loose entries', async () => {
  const words = fc.constantFrom('a', 'b', 'c', 'door', 'The', 'red', '7', '12', ',', '门', '开', 'é', '𠀀');
  const text = fc.array(words, { minLength: 1, maxLength: 9 }).map((parts) => parts.join(' '));
  const texts = fc.sample(text, 700);
  const { db, id, fuzzy } = memoryOf(...texts.slice(0, 400).map((one) => [one, one]));
  await storeImported(
    db,
    id,
    texts.slice(400, 690).map((one) => entryOf([one], [one], { author: null, approvedAt: null })),
  );
  for (const one of texts.slice(690)) approve(db, id, { source: [one], target: [one] });
  fc.assert(
    fc.property(text, (query) => {
      const others = texts.filter((one) => one !== query);
      const best = Math.max(
        ...others.map((one) => compare({ sourceText: one, target: [one] }, query, EN_DE).percent),
      );
      if (best >= 70) expect(fuzzy(query)[0].percent).toBe(best);
    }),
    { numRuns: 40 },
  );
});

test('an exact match gets the tags of the segment', () => {
  const { db, id } = memoryOf(['Press <1>Save</1> in Tulka<2/>', 'In Tulka <1>Speichern</1> drücken<2/>']);
  const exact = (source) => formatTagged(recall(db, id, parseTagged(source)).target);
  expect(exact('Press <7>Save</7> in Tulka<3/>')).toBe('In Tulka <7>Speichern</7> drücken<3/>');
  expect(exact('Press Save in Tulka')).toBe('In Tulka Speichern drücken');
  expect(exact('Press Save in <1>Tulka</1>')).toBe('In <1>Tulka</1> Speichern drücken');
});

test('examples are the last approved first, and leave out what is withheld', () => {
  const { examples } = memoryOf(
    ['A House', 'a'],
    ['The house', 'b'],
    ['A House', 'c', null, { previous: 'Elsewhere' }],
    ['My house', 'd', 1],
  );
  expect(examples.latestWith('HOUSE', 5).map(({ target }) => target)).toEqual(['c', 'b']);
  expect(examples.closest('My house', 5).map(({ target }) => target)).toEqual(['c', 'b']);
});

test('a wording that is confirmed in many contexts is learnt once', () => {
  const { db, id } = memoryOf(...['a', 'b', 'c'].map((previous) => ['Yes', 'Ja', null, { previous }]));
  expect(countLearnable(db, id)).toBe(1);
  approve(db, id, { source: ['Yes'], target: ['Doch'], previous: 'a' });
  expect(countLearnable(db, id)).toBe(2);
});

test('a search finds parts of words, two characters of Chinese, and filters', async () => {
  const { found } = memoryOf(
    ['Enter a file name.', 'Dateinamen eingeben.', null, { author: 'Änne', approvedAt: 1000 }],
    ['The name of the file', 'Der Name der Quelldatei', null, { approvedAt: 2000 }],
    ['Machine translation', '机器翻译很快'],
    ['Overturn the reading', '推翻译文'],
    ['Translate and turn', '译者翻页'],
  );
  expect(await found('DATEI')).toEqual(['Der Name der Quelldatei', 'Dateinamen eingeben.']);
  expect(await found('翻译')).toEqual(['推翻译文', '机器翻译很快']);
  expect(await found('enter a fi')).toEqual(['Dateinamen eingeben.']);
  expect(await found('', { author: 'änn' })).toEqual(['Dateinamen eingeben.']);
  expect(await found('file', { since: 1001, until: 2001 })).toEqual(['Der Name der Quelldatei']);
  expect(await found('file', { origin: 'imported' })).toEqual([]);
});

test('a word diff spells both texts', () => {
  const text = fc
    .array(fc.constantFrom('a', 'house', ' ', '.', '1', '门', '😀'))
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(text, text, (earlier, later) => {
      const without = (left) =>
        wordDiff(earlier, later)
          .flatMap(({ kind, text }) => (kind === left ? [] : text))
          .join('');
      expect([without('added'), without('removed')]).toEqual([earlier, later]);
    }),
  );
});
