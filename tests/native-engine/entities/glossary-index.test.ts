import { expect, it } from 'vitest';
import { GlossaryIndex } from '../../../native-engine/entities/glossary-index.ts';
import { phraseOf } from '../../../native-engine/entities/phrase.ts';
import { ADDRESS, any, CODE } from '../../../native-engine/text/codes.ts';
import { spansOf, textOf } from '../../../native-engine/text/span.ts';
import { glossaryOf } from '../../support/translations.ts';

const PAIR = { from: 'en', to: 'de' };
const matches = (glossary, text) => glossary.find(phraseOf(text, glossary.from));
const found = (glossary, text) =>
  matches(glossary, text)
    .map((match) => textOf(text, match))
    .join('|');

// prettier-ignore
it.each([
  ['en-de', 'New York=a;York=b;New York Times=c', 'The New York Times left New York', 'New York Times|New York'],
  ['en-de', 'query=Abfrage;create=erstellen;to stop=anhalten', 'Creating queries, he stopped', 'Creating|queries|stopped'],
  ['en-de', 'provider=Anbieter;good=gut;car=Auto', 'It provides goods by caring', ''],
  ['en-de', 'child=Kind;take place=stattfinden', 'It took place with children', 'took place|children'],
  ['en-de', 'Procedure=Verfahren;Data Source=Datenquelle;Table=Tabelle', 'a procedure for data sources and tables', 'procedure|data sources|tables'],
  ['en-de', 'Turkey=Türkei;US=USA;Apple=Apple;Wake=Wake', 'Us, a turkey and an apple in its wake', ''],
  ['en-de', 'Wales=Wales', 'Mr Wale', ''],
  ['en-de', 'Munich=München', 'https://example.org/Munich Munich.com info@Munich.de Munich_2 {Munich} /srv/Munich', ''],
  ['en-de', 'Node.js=Node.js;Node=Knoten', 'Use Node.js.', 'Node.js'],
  ['de-en', 'Stadt=city;Vereinigte Staaten=United States', 'Städte der Vereinigten Staaten', 'Städte|Vereinigten Staaten'],
  ['de-en', 'Kunde=client;Datenbank=database;Bank=bank;Daten=data', 'Die Kundendatenbanken', 'Kunde|datenbanken'],
  ['de-en', 'Vertrag=contract', 'Mietverträge und Vertragsende', 'verträge|Vertrag'],
  ['de-en', 'Druck=pressure;Ort=place;Mali=Mali', 'Ausdruck, Drucker, Antwort und Formalien', ''],
  ['de-en', 'speichern=save;auswählen=select;schreiben=write', 'gespeichert, ausgewählt und geschrieben', 'gespeichert|ausgewählt|geschrieben'],
  ['lt-en', 'Vilnius=Vilnius;Lietuva=Lithuania', 'Vilniuje lietuvių kalba apie Lietuvą', 'Vilniuje|Lietuvą'],
  ['lt-en', 'Jungtinės Amerikos Valstijos=USA;Amerika=America', 'Jungtinėse Amerikos Valstijose', 'Jungtinėse Amerikos Valstijose'],
  ['lt-en', 'Naujoji Zelandija=New Zealand;medis=tree', 'Naujosios Zelandijos medžiai', 'Naujosios Zelandijos|medžiai'],
  ['lt-en', 'Palau=Palau', 'Palu', ''],
  ['tr-en', 'Irak=Iraq;İzmir=Izmir', "IRAK'tan İZMİR’e", 'IRAK|İZMİR'],
  ['tr-en', 'ışık=light;kitap=book;şehir=city', 'Işığı kitaplarımızdan şehrin', 'Işığı|kitaplarımızdan|şehrin'],
  ['tr-en', 'araç çubuğu=toolbar;Güney Kore=South Korea', "Güney Kore'deki araç çubuklarında", 'Güney Kore|araç çubuklarında'],
  ['tr-en', 'sır=secret;Mısır=Egypt;Hartum=Khartoum', 'sir mısır Hart', ''],
  ['zh-en', '中国=China;美国=USA', '发展中国家和美国人', '美国'],
  ['zh-en', '俄罗斯=Russia;纽约=New York;纽约时报=NYT', '纽约时报说白俄罗斯和俄罗斯', '纽约时报|俄罗斯'],
  ['zh-en', '罗马=Rome;巴西=Brazil', '罗马尼亚和巴西利亚', ''],
  ['ja-en', 'インド=India;東京=Tokyo', 'インドネシアから東京へ', '東京'],
  ['ru-en', 'Москва=Moscow', 'в Москве', 'Москве'],
  ['ko-en', '서울=Seoul', '서울에서', '서울에서'],
])('%s %s in "%s"', (pair, glossary, text, expected) => {
  expect(found(glossaryOf(glossary, pair), text)).toBe(expected);
});

it.each([
  [{ source: 'Turkey', caseSensitive: false }, 'a turkey', 'turkey'],
  [{ source: 'Save', caseSensitive: true }, 'save, SAVE or Save', 'Save'],
  [{ source: 'cell', caseSensitive: true }, 'Cells, a Cell, cells', 'Cells|cells'],
  [{ source: 'Table', kind: 'product' }, 'a table, Table', 'Table'],
  [{ source: 'Apple', kind: 'term' }, 'an apple', 'apple'],
])('follows %j', (entry, text, expected) => {
  expect(found(new GlossaryIndex([{ ...entry, equivalents: ['X'] }], PAIR), text)).toBe(expected);
});

it('takes the entry that has the letter case of the text', () => {
  const entries = matches(glossaryOf('turkey=Truthahn;Turkey=Türkei'), 'A turkey in Turkey');
  expect(entries.map((match) => match.entries[0].equivalents[0])).toEqual(['Truthahn', 'Türkei']);
});

it('lets the lowest rank win, and the next when that is removed', () => {
  const glossary = new GlossaryIndex([], PAIR);
  const [low, high] = ['Kiew', 'Kyjiw'].map((text) => ({ source: 'Kiev', equivalents: [text] }));
  const winners = () => matches(glossary, 'Kiev').flatMap((match) => match.entries);
  glossary.add(high, 1);
  glossary.add(low, 0);
  expect(winners()).toEqual([low]);
  glossary.remove(low);
  expect(winners()).toEqual([high]);
  glossary.remove(high);
  expect(winners()).toEqual([]);
});

// prettier-ignore
it.each([
  '%s', '%1$s', '%02d', '%.2f', '%ld', '%@', '%(name)s', '%PRODUCTNAME', '{name}', '{0:N2}', '{{ user }}', '${HOME}',
  '$(ARG1)', 'https://example.org/a?b=c', 'jürgen@example.org', 'C:\\Temp\\a.txt', '/usr/local/bin', '--dry-run',
  'max_size', 'read.me.txt', 'XK-200',
])('protects %s', (code) => {
  const text = `Use ${code}, 5% of it and/or none.`;
  expect(spansOf(text, any(ADDRESS, CODE)).map((span) => textOf(text, span))).toEqual([code]);
});
