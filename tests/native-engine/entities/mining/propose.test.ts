import { expect, test } from 'vitest';
import { GlossaryIndex } from '../../../../native-engine/entities/glossary-index.ts';
import { proposeEntries } from '../../../../native-engine/entities/mining/propose.ts';
import { wordSpans } from '../../../../native-engine/text/words.ts';

const propose = (evidence, { entries = [], dismissed = [], from = 'en', to = 'de' } = {}) =>
  proposeEntries(
    { pairs: [], corrected: [], ...evidence },
    new GlossaryIndex(entries, { from, to }),
    new Set(dismissed),
  ).map(({ source, translation }) => (translation ? `${source}=${translation.equivalent}` : source));

const sources = [
  'Open the Valve Settings',
  'Close the pressure valve before you travel to Bad Windsheim.',
  'The pressure valves are tested in Bad Windsheim.',
  'You can see https://example.org/valve and %s, or you can see https://example.org/valve and %s.',
  'Save a PDF.',
];

test('finds names and recurring noun phrases, but not headings, codes or common words', () => {
  expect(propose({ sources }).sort()).toEqual(['Bad Windsheim', 'PDF', 'pressure valve']);
});

test('leaves out what the glossary has and what was dismissed', () => {
  const entries = [{ source: 'pressure valve', equivalents: ['Druckventil'] }];
  expect(propose({ sources }, { entries, dismissed: ['PDF'] })).toEqual(['Bad Windsheim']);
});

test('takes from the memory the phrase that goes with a term, without its ending', () => {
  const pairs = [
    ['Clean the pressure valve.', 'Reinigen Sie das Druckventil.'],
    ['Clean the lid of the pressure valve.', 'Reinigen Sie den Deckel des Druckventils.'],
    ['The seat of the pressure valve leaks.', 'Der Sitz des Druckventils leckt.'],
    ['Clean the lid.', 'Reinigen Sie den Deckel.'],
    ['Print the PDF file.', 'Drucken Sie die PDF-Datei.'],
  ];
  expect(propose({ sources, pairs }).sort()).toEqual([
    'Bad Windsheim',
    'PDF=PDF',
    'pressure valve=Druckventil',
  ]);
});

test('proposes no translation where two fit equally', () => {
  const pair = ['The pressure valve and the lid.', 'Das Druckventil sowie bitte auch der Schraubdeckel.'];
  expect(propose({ sources, pairs: [pair, pair] })).toContain('pressure valve');
});

test('works in a language without spaces', () => {
  const pairs = [
    ['打开阀门。', 'Open the valve.'],
    ['阀门坏了。', 'The valve is broken.'],
  ];
  const found = propose(
    { sources: ['请关闭阀门。', '阀门在左边。', '检查阀门。'], pairs },
    { from: 'zh', to: 'en' },
  );
  expect(found).toEqual(['阀门=valve']);
});

test.each([
  ['Der Mandant zahlt heute bar', ['client=Mandant']],
  ['Die Kunden zahlen heute bar', []],
  ['Heute zahlt der Kunde bar', []],
  ['Man begleicht alles sofort in Münzen', []],
])('a confirm of “%s” proposes %j', (confirmed, expected) => {
  const [source, text] = ['The client pays today cash', 'Der Kunde zahlt heute bar'];
  const links = wordSpans(text).map((target, at) => ({ source: wordSpans(source)[at], target }));
  const corrected = [{ source, suggested: { text, links }, confirmed }];
  expect(propose({ sources: [source, 'Ask the client.'], corrected })).toEqual(expected);
});
