import { distance } from 'fastest-levenshtein';
import type { GlossaryIndex } from '../../native-engine/entities/glossary-index.ts';
import { examine } from '../../native-engine/entities/judge.ts';
import { linkedTo, type Linked } from '../../native-engine/entities/locate.ts';
import { spanOf, wordsIn } from '../../native-engine/entities/phrase.ts';
import { similarity, spellingOf } from '../../native-engine/entities/spelling.ts';

/** The paper gives no figure for "too dissimilar". */
const SIMILARITY_TO_EXCEED = 0.5;

/**
 * The post-editor of Pinnis, Krišlauks and Rikters 2019, to measure against. It shares our recognition and links,
 * and puts the nearest equivalent in place of the linked words if they are adjacent and not too dissimilar.
 */
export function publishedPostEdit(source: string, translation: Linked, glossary: GlossaryIndex): string {
  const examined = examine(source, translation, glossary);
  if (!examined) return translation.text;
  const { pair, findings } = examined;
  const edits = findings.flatMap(({ match, verdict, equivalents }) => {
    const linked = linkedTo(pair, match);
    const content = linked.filter((index) => pair.target.words[index].kind === 'content');
    if (verdict === 'right' || content.length === 0 || equivalents.length === 0) return [];
    const stretch = { first: content[0], last: content[content.length - 1] };
    if (linked.indexOf(stretch.last) - linked.indexOf(stretch.first) !== stretch.last - stretch.first)
      return [];
    const spelling = spellingOf(wordsIn(pair.target, stretch));
    const [{ text, words }] = equivalents.toSorted(
      (a, b) => distance(spelling, spellingOf(a.words)) - distance(spelling, spellingOf(b.words)),
    );
    return similarity(spelling, spellingOf(words)) > SIMILARITY_TO_EXCEED
      ? [{ ...spanOf(pair.target, stretch), text }]
      : [];
  });
  return edits
    .sort((a, b) => b.start - a.start)
    .reduce((now, { start, end, text }) => now.slice(0, start) + text + now.slice(end), translation.text);
}
