import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Model } from '../../../native-engine/decode/model.ts';
import { Translator } from '../../../native-engine/decode/translator.ts';
import type { Entry } from '../../../native-engine/entities/entry.ts';
import { scratch } from '../../support/scratch.ts';
import { writeTinyModel } from '../../support/tiny-model.ts';

const PAIR = { from: 'en', to: 'de' };
const dictionary = { client: 'Kunde', customer: 'Kunde', red: 'rot', house: 'Haus', Apple: 'Apfel' };
const folder = writeTinyModel(scratch(), { dictionary });
const translator = new Translator(await Model.load({ folder, cacheFolder: scratch(), threads: 1 }));
const translate = async (text: string, ...entries: Entry[]) =>
  (await translator.translate([text], { ...PAIR, entries: [entries] }))[0];
const entry = (source: string, ...equivalents: string[]) => ({ source, equivalents });

test.each([
  ['My client and my customer', 'My Mandant and my Kunde', entry('client', 'Mandant')],
  ['My customer and my client', 'My Kunde and my Mandant', entry('client', 'Mandant')],
  ['One client. Another red client', 'One Mandant. Another rot Mandant', entry('client', 'Mandant')],
  ['A red house here', 'A kleines Heim here', entry('red house', 'kleines Heim')],
  ['Call the client now', 'Call the Ωmega™ now', entry('client', 'Ωmega™')],
  ['I like Apple a lot', 'I like Apple a lot', { ...entry('Apple'), kind: 'do-not-translate' as const }],
])('%s is steered to %s', async (source, steered, entry) => {
  const translation = await translate(source, entry);
  expect(translation.text).toBe(steered);
  expect(translation.unsteered?.text).toBe((await translate(source)).text);
});

test('a translation that has any of the equivalents is not touched', async () => {
  const source = 'My client has a red house';
  expect(await translate(source, entry('client', 'Mandant', 'Kunde'), entry('house', 'Haus'))).toEqual(
    await translate(source),
  );
});

test('any equivalent comes out letter for letter, in a batch as alone', async () => {
  const equivalent = fc.stringMatching(/^[A-ZÄŽ][a-zßį]{3,8}([ -][A-Z][a-zøł]{2,6})?$/);
  await fc.assert(
    fc.asyncProperty(fc.array(equivalent, { minLength: 2, maxLength: 4 }), async (wanted) => {
      const texts = wanted.map((_, index) => `${'So '.repeat(index % 2)}the red client has ${index} house`);
      const entries = wanted.map((text) => [entry('client', text)]);
      const translations = await translator.translate(texts, { ...PAIR, entries });
      translations.forEach(({ text }, index) =>
        expect(text).toContain(`rot ${wanted[index]} has ${index} Haus`),
      );
    }),
    { numRuns: 5 },
  );
});

const complete = async (source: string, typed: string, more = {}) => {
  const { text, cut } = await translator.complete({ source, typed, ...more }, PAIR);
  expect(text.slice(0, typed.length)).toBe(typed);
  return text.slice(typed.length) + (cut ? '…' : '');
};

test.each([
  ['A red house', '', 'A rot Haus'],
  ['A red house', 'A ', 'rot Haus'],
  ['A red house', 'A r', 'ot Haus'],
  ['A red house', 'A rot', ' Haus'],
  ['A red house', 'A rot Haus', ''],
  ['A red house. A client', 'A rot Haus.', ''],
  ['A red house. A client', 'Ganz anders. ', 'A Kunde'],
  ['A red house at https://example.com/a?b', 'A rot ', 'Haus at https://example.com/a?b'],
])('%s, typed as far as "%s", goes on with "%s"', async (source, typed, rest) => {
  expect(await complete(source, typed)).toBe(rest);
});

test('a brief completion stops at the end of a word', async () => {
  expect(
    await complete('red house red client red house client house red client', '', { brief: true }),
  ).toMatch(/^rot Haus( (rot|Haus|Kunde))*…$/);
});

test('a completion has the term that its suggestion was steered to', async () => {
  const entries = [entry('client', 'Mandant')];
  const suggested = await translate('A red client calls', ...entries);
  expect(await complete('A red client calls', 'B ', { suggested, entries })).toBe('rot Mandant calls');
});

test('the first alternative is the word that the model would write', async () => {
  expect((await translator.alternatives({ source: 'A red house here', before: 'A rot ' }, PAIR))[0]).toBe(
    'Haus',
  );
});
