import { GlossaryIndex } from '../../native-engine/entities/glossary-index.ts';
import { wordSpans } from '../../native-engine/text/words.ts';

/** `links` gives, for each target word in turn, the index of its source word, or `-` for none. */
export function translationOf(source: string, text: string, links: string) {
  const sources = wordSpans(source);
  const indexes = links.split(' ').map(Number);
  return {
    text,
    links: wordSpans(text)
      .map((target, index) => ({ source: sources[indexes[index]], target }))
      .filter((link) => link.source),
    doubts: [],
  };
}

function entryOf(source: string, targets: string[]) {
  const { equivalents = [], forbidden } = Object.groupBy(targets, (text) =>
    text.startsWith('!') ? 'forbidden' : 'equivalents',
  );
  return { source, equivalents, ...(forbidden && { forbidden: forbidden.map((text) => text.slice(1)) }) };
}

/** Reads `Kiev=Kiew|Kyjiw;Munich=München`, for a pair such as `en-de`. `!` marks a forbidden translation. */
export function glossaryOf(entries: string, pair = 'en-de') {
  const [from, to] = pair.split('-');
  const rows = entries
    .split(';')
    .filter(Boolean)
    .map((row) => row.split('='));
  return new GlossaryIndex(
    rows.map(([source, targets]) => entryOf(source, targets.split('|'))),
    { from, to },
  );
}
