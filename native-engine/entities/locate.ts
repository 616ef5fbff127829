import type { Link } from '../decode/translation.ts';
import { startsLower } from '../text/case.ts';
import { overlaps, type Span } from '../text/span.ts';
import type { Match } from './glossary-index.ts';
import { indexesOf, occurrences, wordsIn, type Phrase, type Stretch } from './phrase.ts';
import { similarity, spellingOf } from './spelling.ts';

/** A source and its translation, while their matches are being settled. */
export interface Pair {
  readonly source: Phrase;
  readonly target: Phrase;
  /** For each target word, the source word that it is linked to. Undefined where there is no alignment at all. */
  readonly linked: readonly (Span | undefined)[] | undefined;
  /** Target words, by index, that are some match's right or repaired translation. No edit touches them. */
  readonly taken: Set<number>;
}

/** With no links to vouch for a word, its spelling must be closer than an edit otherwise needs. */
const SPELLING_TO_EXCEED = 0.74;
/** Ordinary words are often a letter apart, as "would" and "world" are. */
const SPELLING_TO_EXCEED_IN_TERMS = 0.8;

/** How many words from its own place a match's translation is sought by spelling. */
const REACH = 100;

export function pairOf(source: Phrase, target: Phrase, links: readonly Link[] | undefined): Pair {
  const sources = new Map(links?.map((link) => [link.target.start, link.source]));
  return {
    source,
    target,
    linked: links && target.words.map(({ start }) => sources.get(start)),
    taken: new Set(),
  };
}

export function isLinked({ linked }: Pair, index: number, match: Match): boolean {
  const source = linked?.[index];
  return source !== undefined && overlaps(source, match);
}

/** The target words that a match was translated into, without stop words and punctuation at either end. */
export function locate(
  pair: Pair,
  match: Match,
  equivalents: readonly Phrase[],
): Stretch | 'unaligned' | 'scattered' {
  const isFree = (stretch: Stretch): boolean => !indexesOf(stretch).some((index) => pair.taken.has(index));
  const copies = occurrences(pair.target, wordsIn(pair.source, match), (a, b) => a.folded === b.folded);
  const { linked } = pair;
  if (!linked) {
    return copies.find(isFree) ?? nearestInSpelling(pair, match, equivalents, isFree) ?? 'unaligned';
  }

  const { words } = pair.target;
  const content = [...words.keys()].filter(
    (index) => isLinked(pair, index, match) && words[index].kind === 'content' && !pair.taken.has(index),
  );
  if (content.length === 0) return 'unaligned';
  const stretch = { first: content[0], last: content[content.length - 1] };
  const joins = (index: number): boolean =>
    isLinked(pair, index, match) || (words[index].kind === 'stop' && !linked[index]);
  if (!indexesOf(stretch).every(joins) || !isFree(stretch)) return 'scattered';
  return (
    copies.find((copy) => isFree(copy) && copy.first <= stretch.last && stretch.first <= copy.last) ?? stretch
  );
}

/** The run of target words that is spelt most like the match or one of its equivalents. */
function nearestInSpelling(
  { source, target }: Pair,
  match: Match,
  equivalents: readonly Phrase[],
  isFree: (stretch: Stretch) => boolean,
): Stretch | undefined {
  const models = [wordsIn(source, match), ...equivalents.map((equivalent) => equivalent.words)];
  const spellings = models.map(spellingOf);
  const longest = Math.max(...models.map((words) => words.length)) + 1;
  const isName = !equivalents.some((equivalent) => startsLower(equivalent.text));
  let nearest: Stretch | undefined;
  let best = isName ? SPELLING_TO_EXCEED : SPELLING_TO_EXCEED_IN_TERMS;
  const place = Math.round((match.first * target.words.length) / source.words.length);
  for (
    let first = Math.max(0, place - REACH);
    first < Math.min(place + REACH, target.words.length);
    first++
  ) {
    const word = target.words[first];
    if (word.kind !== 'content' || (isName && startsLower(word.text))) continue;
    for (let last = first; last < Math.min(first + longest, target.words.length); last++) {
      if (target.words[last].kind === 'punctuation' || !isFree({ first, last })) break;
      if (target.words[last].kind === 'stop') continue;
      const spelling = spellingOf(wordsIn(target, { first, last }));
      const score = Math.max(...spellings.map((model) => similarity(spelling, model)));
      if (score > best) [nearest, best] = [{ first, last }, score];
    }
  }
  return nearest;
}
