import { describe, expect, test } from 'vitest';
import { Model } from '../../native-engine/decode/model.ts';
import { Translator } from '../../native-engine/decode/translator.ts';
import type { Entry } from '../../native-engine/entities/entry.ts';
import { bleu } from '../../native-engine/metrics/bleu.ts';
import { corpus, sample } from '../support/data.ts';
import { realModel, type RealModel } from '../support/real-models.ts';
import { scratch } from '../support/scratch.ts';

async function translatorOf(name: RealModel) {
  const translator = new Translator(
    await Model.load({ folder: await realModel(name), cacheFolder: scratch() }),
  );
  return async (texts: string[], ...entries: Entry[]) =>
    (await translator.translate(texts, { from: 'en', to: 'de', entries: texts.map(() => entries) })).map(
      ({ text }) => text,
    );
}

test('the trained Marian model scores within 0.4 of the 38.6 BLEU that Transformers gets in fp32, and can be steered', async () => {
  const translate = await translatorOf('marian-multi30k-en-de');
  const translations = await translate(corpus('multi30k/test2016.en'));
  expect(bleu(translations, [corpus('multi30k/test2016.de')])).toBeGreaterThan(38.6 - 0.4);
  const [steered] = await translate(['A man rides a bike on the street.'], {
    source: 'man',
    equivalents: ['Herr'],
  });
  expect(steered).toMatch(/^Ein Herr fährt/);
});

describe('T5-small', async () => {
  const translate = await translatorOf('t5-small');

  test('translates news in int8', async () => {
    const [sources, references] = ['en', 'de'].map((language) =>
      sample(`wmt-de-en/newstest2018.${language}`, 100),
    );
    expect(bleu(await translate(sources), [references])).toBeGreaterThan(36);
  });

  test.each([
    ['Our client thanked the customer.', 'client', 'Mandant', /^Unser Mandant .*Kunden/],
    ['Read the short overview first.', 'overview', 'Übersicht', /die kurze Übersicht/],
    ['Clubs may spend heavily on players.', 'club', 'Verein', /Vereine /],
    [
      'He has lived in the United States for years.',
      'United States',
      'Vereinigte Staaten',
      /in den Vereinigten Staaten/,
    ],
    ['The sheet is called Totals.', 'Totals', 'Σύνολα', / "?Σύνολα/],
    ['The Greenland shark lives long.', 'Greenland', 'Grönland', /grönländische Hai|Grönland-?[Hh]ai/],
  ])('steers "%s" by the entry %s', async (text, source, equivalent, expected) => {
    expect((await translate([text], { source, equivalents: [equivalent] }))[0]).toMatch(expected);
  });

  test('finds another word for one that an entry only forbids', async () => {
    const source = ['Each button has its own name.'];
    expect((await translate(source))[0]).toMatch(/Knopf/);
    expect((await translate(source, { source: 'button', equivalents: [], forbidden: ['Knopf'] }))[0]).toMatch(
      /^Jeder? (Button|Taste|Schaltfläche) hat/,
    );
  });

  test.each([
    ['The buyer shall pay ........ to the seller.', /\.{8} .*Verkäufer|Verkäufer \.{8}/],
    ['Thank you. The goods arrive on Monday. Please pay by Friday.', /Dank.*Montag.*Freitag/],
    ['thanks a lot. see you tomorrow. bring the documents', /Dank.*morgen.*(Dokument|Unterlagen)/],
    ['The city had 2.200.112 inhabitants.', / 2\.200\.112 Einwohner/],
    ['Vilnius', /^Vilnius$/],
    ['Acme™ sells 40 m² of carpet 😀', /^Acme™ .*40 m² .*😀$/u],
    [
      'Hello {name}, see https://example.org/a?b=~1 or C:\\Temp\\a.txt.',
      /\{name\}.*https:\/\/example\.org\/a\?b=~1.*C:\\Temp\\a\.txt/,
    ],
    ['Erdoğan visited Škoda.', /Erdoğan.*Škoda/],
    ['Open the oil valve in Egypt.', /Öffnen.*Ölventil.*Ägypten/],
  ])('keeps all of "%s"', async (source, expected) => {
    expect((await translate([source]))[0]).toMatch(expected);
  });

  test('reaches the end of a claim of 300 words', async () => {
    const parts = [
      'housing',
      'valve',
      'spring',
      'screw',
      'sensor',
      'pump',
      'filter',
      'motor',
      'cable',
      'switch',
    ];
    const clauses = parts.map(
      (part, index) =>
        `a ${part} (${101 + index}) that is arranged between the inlet and the outlet of the chamber and that can be removed by the user without any tool when the device is cold`,
    );
    const [text] = await translate([
      `A device comprising ${clauses.join(', ')}, wherein the lid is made of glass.`,
    ]);
    expect(text.match(/\d{3}/g)).toEqual(parts.map((_, index) => String(101 + index)));
    expect(text.match(/Werkzeug/g)).toHaveLength(parts.length);
    expect(text).toMatch(/Glas/);
  });
});
