import type { Link } from '../decode/translation.ts';
import { shift, textOf } from '../text/span.ts';
import { wordSpans } from '../text/words.ts';
import type { Edit, Hit } from './entry.ts';
import type { GlossaryIndex, Match } from './glossary-index.ts';
import { examine } from './judge.ts';
import type { Linked, Pair } from './locate.ts';
import { indexesOf, wordsIn } from './phrase.ts';
import { repair, type Repair } from './repair.ts';

export interface PostEdited {
  readonly text: string;
  readonly links: readonly Link[];
  /** In target order. */
  readonly edits: readonly Edit[];
  /** In source order. */
  readonly hits: readonly Hit[];
}

/**
 * Named-entity post-editing, after Pinnis, Krišlauks and Rikters 2019: puts the glossary's equivalents in place
 * of wrong translations. Without `links`, words are aligned by spelling alone.
 */
export function postEdit(source: string, translation: Linked, glossary: GlossaryIndex): PostEdited {
  const { text, links = [] } = translation;
  const examined = examine(source, translation, glossary);
  if (!examined) return { text, links, edits: [], hits: [] };

  const { pair, findings } = examined;
  const repairs: (Repair & { match: Match })[] = [];
  const hits = findings.map((finding): Hit => {
    const { match, entry, verdict } = finding;
    const hit = { start: match.start, end: match.end, entry };
    if (verdict === 'right') return { ...hit, outcome: 'right' };
    const made = verdict === 'uncertain' ? 'other-name' : repair(pair, finding);
    if (typeof made === 'string') return { ...hit, outcome: made };
    for (const index of indexesOf(made)) pair.taken.add(index);
    repairs.push({ ...made, match });
    return { ...hit, entry: made.entry, outcome: 'edited' };
  });
  return { ...replace(pair, links, repairs), hits };
}

function replace(
  pair: Pair,
  oldLinks: readonly Link[],
  repairs: (Repair & { match: Match })[],
): Omit<PostEdited, 'hits'> {
  const old = pair.target.text;
  const edits: Edit[] = [];
  const links: Link[] = [];
  let text = '';
  let [done, next] = [0, 0];
  const keepUpTo = (end: number): void => {
    for (; next < oldLinks.length && oldLinks[next].target.end <= end; next++) {
      const link = oldLinks[next];
      if (link.target.start >= done) links.push({ ...link, target: shift(link.target, text.length - done) });
    }
    text += old.slice(done, end);
  };
  for (const { entry, reason, match, ...made } of repairs.sort((a, b) => a.start - b.start)) {
    // Two repairs may both take the space between them.
    const span = { start: Math.max(done, made.start), end: made.end };
    keepUpTo(span.start);
    const sources = wordsIn(pair.source, match);
    wordSpans(made.text).forEach((word, index, words) => {
      const { start, end } = sources[Math.floor((index * sources.length) / words.length)];
      links.push({ source: { start, end }, target: shift(word, text.length) });
    });
    const start = text.length;
    text += made.text;
    edits.push({ start, end: text.length, replaced: textOf(old, span), entry, reason });
    done = span.end;
  }
  keepUpTo(old.length);
  return { text, links, edits };
}
