import type { Link } from '../decode/translation.ts';
import { overlaps, shift, textOf, type Span } from '../text/span.ts';
import { wordSpans } from '../text/words.ts';
import type { Edit, Entry, Hit, Outcome } from './entry.ts';
import { isFormOf } from './forms.ts';
import type { GlossaryIndex, Match } from './glossary-index.ts';
import { isLinked, locate, pairOf, type Pair } from './locate.ts';
import { coreOf, indexesOf, occurrences, phraseOf, spanOf, type Language } from './phrase.ts';
import { repair, type Equivalent } from './repair.ts';

export interface PostEdited {
  readonly text: string;
  readonly links: readonly Link[];
  /** In target order. */
  readonly edits: readonly Edit[];
  /** In source order. */
  readonly hits: readonly Hit[];
}

interface Replacement extends Span {
  readonly text: string;
  readonly entry: Entry;
  readonly match: Match;
}

/**
 * Named-entity post-editing (Pinnis, Krišlauks and Rikters 2019): puts the glossary's equivalents in place of
 * wrong translations. Without `links`, words are aligned by spelling alone.
 */
export function postEdit(
  source: string,
  translation: { readonly text: string; readonly links?: readonly Link[] },
  glossary: GlossaryIndex,
): PostEdited {
  const { text, links } = translation;
  const phrase = phraseOf(source, glossary.from);
  const matches = glossary.find(phrase);
  if (matches.length === 0) return { text, links: links ?? [], edits: [], hits: [] };

  const pair = pairOf(phrase, phraseOf(text, glossary.to), links);
  const right = findRight(pair, matches, glossary.to);
  const replacements: Replacement[] = [];
  const settle = (match: Match): [Entry, Outcome] => {
    const held = right.get(match);
    if (held) return [held, 'right'];
    const [entry] = match.entries;
    if (match.uncertain) return [entry, 'other-name'];
    const equivalents = equivalentsOf(match, glossary.to);
    if (equivalents.length === 0) return [entry, 'dissimilar'];
    const located = locate(pair, match, equivalents);
    const repaired =
      typeof located === 'string' ? located : repair(pair, match, located, equivalents, glossary.to);
    if (typeof repaired === 'string') return [entry, repaired];
    for (const index of indexesOf(repaired)) pair.taken.add(index);
    replacements.push({
      ...spanOf(pair.target, repaired),
      text: repaired.text,
      entry: repaired.entry,
      match,
    });
    return [repaired.entry, 'edited'];
  };
  const hits = matches.map((match): Hit => {
    const [entry, outcome] = settle(match);
    return { start: match.start, end: match.end, entry, outcome };
  });
  return { ...replace(pair, links ?? [], replacements), hits };
}

function equivalentsOf(match: Match, language: Language): Equivalent[] {
  return match.entries
    .flatMap((entry) =>
      [...entry.equivalents, ...(entry.targetForms ?? [])].map((text) => ({
        ...coreOf(text, language),
        entry,
      })),
    )
    .filter((equivalent) => equivalent.words.length > 0);
}

/**
 * The matches whose equivalent is in the translation, with the entry that it belongs to. One occurrence serves
 * one match of an entry, and goes first to the match that it is linked to.
 */
export function findRight(pair: Pair, matches: readonly Match[], language: Language): Map<Match, Entry> {
  const right = new Map<Match, Entry>();
  const served = new Map<Entry, Set<number>>();
  const candidates = matches.flatMap((match) => {
    return equivalentsOf(match, language).flatMap(({ words, entry }) =>
      occurrences(pair.target, words, isFormOf)
        .map(indexesOf)
        .map((indexes) => ({
          match,
          entry,
          indexes,
          linked: indexes.some((at) => isLinked(pair, at, match)),
        })),
    );
  });
  for (const { match, entry, indexes } of candidates.sort((a, b) => Number(b.linked) - Number(a.linked))) {
    const used = served.get(entry) ?? new Set();
    served.set(entry, used);
    for (const index of indexes) pair.taken.add(index);
    if (right.has(match) || indexes.some((index) => used.has(index))) continue;
    for (const index of indexes) used.add(index);
    right.set(match, entry);
  }
  return right;
}

function replace(
  pair: Pair,
  oldLinks: readonly Link[],
  replacements: Replacement[],
): Omit<PostEdited, 'hits'> {
  const old = pair.target.text;
  const edits: Edit[] = [];
  const links: Link[] = [];
  let text = '';
  let done = 0;
  const keepUpTo = (end: number): void => {
    for (const link of oldLinks) {
      if (link.target.start < done || link.target.end > end) continue;
      links.push({ ...link, target: shift(link.target, text.length - done) });
    }
    text += old.slice(done, end);
  };
  for (const replacement of replacements.sort((a, b) => a.start - b.start)) {
    keepUpTo(replacement.start);
    const sources = wordSpans(pair.source.text).filter((span) => overlaps(span, replacement.match));
    wordSpans(replacement.text).forEach((span, index, spans) => {
      const source = sources[Math.floor((index * sources.length) / spans.length)];
      links.push({ source, target: shift(span, text.length) });
    });
    const start = text.length;
    text += replacement.text;
    edits.push({
      start,
      end: text.length,
      replaced: textOf(old, replacement),
      entry: replacement.entry,
      reason: 'misspelt',
    });
    done = replacement.end;
  }
  keepUpTo(old.length);
  return { text, links, edits };
}
