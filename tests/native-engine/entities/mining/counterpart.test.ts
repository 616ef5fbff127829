import { expect, test } from 'vitest';
import { counterpartOf } from '../../../../native-engine/entities/mining/counterpart.ts';
import { languageOf, phraseOf } from '../../../../native-engine/entities/phrase.ts';
import { textOf } from '../../../../native-engine/text/span.ts';

const spanIn = (text, words) => ({ start: text.indexOf(words), end: text.indexOf(words) + words.length });

test.each([
  [
    'Die Seitenvorlage ändern',
    'Seitenvorlage',
    'Change the page style',
    'Seitenvorlage-style ändern-Change',
    'page style',
  ],
  [
    'Das Inhaltsverzeichnis',
    'Das Inhaltsverzeichnis',
    'The table of contents',
    'Das-The Inhaltsverzeichnis-table Inhaltsverzeichnis-contents',
    'table of contents',
  ],
  ['Ein Haus', 'Haus', 'A beautiful house', 'Haus-house', 'house'],
  ['Nach Nürnberg', 'Nürnberg', 'Off to Nuremberg', '', 'Nuremberg'],
  ['Ein Haus', 'Haus', 'A building', '', undefined],
])('in “%s”, %s', (given, selected, other, pairs, expected) => {
  const links = (pairs.match(/\S+/g) ?? [])
    .map((pair) => pair.split('-'))
    .map(([source, target]) => ({ source: spanIn(given, source), target: spanIn(other, target) }));
  const span = counterpartOf(
    phraseOf(given, languageOf('de')),
    spanIn(given, selected),
    phraseOf(other, languageOf('en')),
    links,
  );
  expect(span && textOf(other, span)).toBe(expected);
});
