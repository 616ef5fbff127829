import fc from 'fast-check';
import { expect, test } from 'vitest';
import { align } from '../../../native-engine/decode/aligner.ts';
import { Model } from '../../../native-engine/decode/model.ts';
import { Translator } from '../../../native-engine/decode/translator.ts';
import type { Link } from '../../../native-engine/decode/translation.ts';
import { textOf } from '../../../native-engine/text/span.ts';
import { scratch } from '../../support/scratch.ts';
import { writeTinyModel, type TinyModelOptions } from '../../support/tiny-model.ts';

const PAIR = { from: 'en', to: 'de' };
const load = (options: TinyModelOptions) =>
  Model.load({ folder: writeTinyModel(scratch(), options), cacheFolder: scratch(), threads: 1 });

// Some of its entries make this model commit the faults that real ones are known for.
const model = await load({
  dictionary: {
    red: 'rot',
    house: 'Haus',
    Hello: 'Hallo Hallo Hallo',
    Tilde: 'Name: Tilde',
    '2.200.112': '2.200.12',
    max_size: 'Höchstgröße',
  },
});
const translator = new Translator(model);
const translate = async (text: string) => (await translator.translate([text], PAIR))[0];
const linked = (source: string, target: string, links: readonly Link[]) =>
  links.map((link) => `${textOf(source, link.source)}=${textOf(target, link.target)}`).join(' ');

test.each([
  ['', ''],
  ['  12.5 % ', '  12.5 % '],
  ['A red house. My house!\nNo house', 'A rot Haus. My Haus!\nNo Haus'],
  ['Hello', 'Hallo'],
  ['Tilde', 'Tilde'],
  ['A house for 2.200.112 euros', 'A Haus for 2.200.112 euros'],
  ['A house (<< or >> red)', 'A Haus (<< or >> rot)'],
  ['Set max_size to red', 'Set max_size to rot'],
  ['Pay ........ for the house', 'Pay ........ for the Haus'],
  ['A red ❤️ house 👩‍👩‍👧', 'A rot ❤️ Haus 👩‍👩‍👧'],
  ['The house™ of {name} in <Škoda> and 北京', 'The Haus™ of {name} in <Škoda> and 北京'],
  ['See https://example.org/a_b?c=~1, red house.', 'See https://example.org/a_b?c=~1, rot Haus.'],
])('%j → %j', async (source, expected) => {
  expect(await translate(source)).toMatchObject({ text: expected, doubts: [] });
});

test('a sentence far longer than the model can take comes out whole', async () => {
  const clauses = Array.from({ length: 120 }, (_, index) => `a red house ${index}`);
  const { text } = await translate(clauses.join(', '));
  expect(text.match(/\p{L}+|\d+/gu)).toEqual(
    clauses.flatMap((_, index) => ['a', 'rot', 'Haus', String(index)]),
  );
});

test('links lead to the source as it was given, across sentences and placeholders', async () => {
  const source = 'A house. No ☃ red';
  const { text, links } = await translate(source);
  expect(linked(source, text, links)).toBe('A=A house=Haus .=. No=No ☃=☃ red=rot');
});

test('a translation from elsewhere is aligned too', async () => {
  const [links] = await align(model, [{ source: 'A red house', target: 'A rot Haus' }], PAIR);
  expect(linked('A red house', 'A rot Haus', links)).toBe('A=A red=rot house=Haus');
});

test('even a model that writes nonsense keeps every literal, and its links stay in bounds', async () => {
  const nonsense = new Translator(await load({}));
  const literal = fc.constantFrom(
    '😀',
    '{n}',
    '________',
    'me@example.org',
    '≤',
    'https://example.org/~x',
    '%s',
    'Žižek',
  );
  const text = fc.array(fc.oneof(literal, fc.constantFrom('the', 'and', 'go,', 'End.')), {
    minLength: 1,
    maxLength: 8,
  });
  await fc.assert(
    fc.asyncProperty(text, async (words) => {
      const source = words.join(' ');
      const [{ text: target, links }] = await nonsense.translate([source], { ...PAIR, beam: 2 });
      for (const word of words.filter((each) => !/^(the|and|go,|End\.)$/.test(each))) {
        expect(target.split(word).length).toBeGreaterThanOrEqual(source.split(word).length);
      }
      links.forEach((link, index) => {
        expect(link.source.end).toBeLessThanOrEqual(source.length);
        expect(link.target.end).toBeLessThanOrEqual(links[index + 1]?.target.start ?? target.length);
      });
    }),
    { numRuns: 30 },
  );
});

test('any text at all gets a translation', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.string({
        unit: fc.oneof(fc.string({ unit: 'binary', maxLength: 1 }), fc.constantFrom(' ', 'a', '.', '1')),
        maxLength: 30,
      }),
      async (source) => {
        expect((await translate(source)).text.trim() === '').toBe(source.trim() === '');
      },
    ),
    { numRuns: 60 },
  );
});
