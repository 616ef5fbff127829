import { distance } from 'fastest-levenshtein';
import type { Link } from '../decode/translation.ts';
import { startsLower } from '../text/case.ts';
import { codeFinder } from '../text/codes.ts';
import type { Span } from '../text/span.ts';
import { isUnspaced } from '../text/words.ts';
import type { Entry } from './entry.ts';
import { occurrences, FIT } from './forms.ts';
import type { Match } from './glossary-index.ts';
import { indexesOf, phraseOf, wordsIn, type Language, type Phrase, type Stretch } from './phrase.ts';
import { similarity, spellingOf } from './spelling.ts';

/** A translation, which may come with the links of its words. */
export interface Linked {
  readonly text: string;
  readonly links?: readonly Link[];
}

/** One of an entry's equivalents, target forms or forbidden translations. */
export interface Listed extends Phrase {
  readonly entry: Entry;
  /** It counts as right, but is put in only where it is the nearest. */
  readonly isForm: boolean;
}

/** A source and its translation, while their matches are being settled. */
export interface Pair {
  readonly source: Phrase;
  readonly target: Phrase;
  readonly language: Language;
  /** Whether a span of the target cuts a code. */
  readonly inCode: (span: Span) => boolean;
  /** For each source word, the target words that are linked to it. */
  readonly linksTo: readonly number[][];
  /** Target words that are linked to some source word. */
  readonly linked: ReadonlySet<number>;
  /** Target words that are in a code, or are some match's translation. No edit touches them. */
  readonly taken: Set<number>;
  /** Target words that some match has been located at by their spelling. */
  readonly claimed: Set<number>;
}

/** With no links to vouch for a word, its spelling must be closer than an edit otherwise needs. */
const SPELLING_TO_EXCEED = 0.74;
/** Ordinary words are often a letter apart, as "would" and "world" are. */
const SPELLING_TO_EXCEED_IN_TERMS = 0.8;

/** How many words from its own place a match's translation is sought. This keeps the time linear. */
const REACH = 120;

export function pairOf(source: Phrase, { text, links = [] }: Linked, language: Language): Pair {
  const target = phraseOf(text, language);
  const [sourceAt, targetAt] = [source, target].map(({ words, text }) => {
    const indexes = new Array<number | undefined>(text.length);
    words.forEach(({ start, end }, index) => indexes.fill(index, start, end));
    return indexes;
  });
  const linksTo = source.words.map((): number[] => []);
  for (const link of links) {
    const [from, to] = [sourceAt[link.source.start], targetAt[link.target.start]];
    if (from !== undefined && to !== undefined) linksTo[from].push(to);
  }
  const inCode = codeFinder(text);
  return {
    source,
    target,
    language,
    inCode,
    linksTo,
    linked: new Set(linksTo.flat()),
    claimed: new Set(),
    taken: new Set([...target.words.keys()].filter((index) => inCode(target.words[index]))),
  };
}

/** The target words that are linked to a stretch of the source, in order. */
export function linkedTo({ linksTo }: Pair, { first, last }: Stretch): number[] {
  return linksTo
    .slice(first, last + 1)
    .flat()
    .sort((a, b) => a - b);
}

/** The target word at which a match's translation is expected. */
export function placeOf(pair: Pair, match: Match): number {
  return (
    linkedTo(pair, match)[0] ??
    Math.round((match.first * pair.target.words.length) / pair.source.words.length)
  );
}

export function reachOf(pair: Pair, match: Match): Stretch {
  const place = placeOf(pair, match);
  return { first: Math.max(0, place - REACH), last: Math.min(place + REACH, pair.target.words.length - 1) };
}

export function isFree({ taken }: Pair, stretch: Stretch): boolean {
  return !indexesOf(stretch).some((index) => taken.has(index));
}

/** Target words that may stand for a match, and what says so. */
export interface Located extends Stretch {
  readonly by: 'copy' | 'links' | 'spelling';
}

/** The target words that a match was translated into, without stop words and punctuation at either end. */
export function locate(
  pair: Pair,
  match: Match,
  equivalents: readonly Phrase[],
): Located | 'unaligned' | 'scattered' {
  const own = linkedTo(pair, match);
  /** Words that are linked only to other source words translate those. */
  const isOwn = (stretch: Stretch): boolean =>
    isFree(pair, stretch) &&
    !pair.claimed.has(stretch.first) &&
    (indexesOf(stretch).some((index) => own.includes(index)) ||
      !indexesOf(stretch).some((index) => pair.linked.has(index)));
  const copy = copiesOf(pair, match).find(isOwn);
  if (copy) return { first: copy.first, last: copy.last, by: 'copy' };

  const { words } = pair.target;
  const content = own.filter((index) => words[index].kind === 'content' && !pair.taken.has(index));
  const stretch = { first: content[0], last: content[content.length - 1] };
  const joins = (index: number): boolean =>
    own.includes(index) ||
    (!pair.linked.has(index) && (words[index].kind === 'stop' || isUnspaced(words[index].text)));
  if (
    content.length > 0 &&
    stretch.last - stretch.first < REACH &&
    indexesOf(stretch).every(joins) &&
    isFree(pair, stretch)
  )
    return { ...stretch, by: 'links' };
  const alike = nearestInSpelling(pair, match, equivalents, isOwn);
  return alike ? { ...alike, by: 'spelling' } : content.length > 0 ? 'scattered' : 'unaligned';
}

/** Where the match was left untranslated, perhaps with an ending of the target's language. The nearest first. */
function copiesOf(pair: Pair, match: Match): Stretch[] {
  const copied = phraseOf(pair.source.text.slice(match.start, match.end), pair.language);
  const place = placeOf(pair, match);
  const { words } = pair.target;
  // With any other ending than the genitive's, a German word is the name's adjective: "Londoner".
  const isInflectedName = ({ first, last }: Stretch): boolean =>
    ![copied.text, words[first].text].some(startsLower) &&
    (pair.language.code !== 'de' || words[last].folded.endsWith('s'));
  return occurrences(pair.target, copied, reachOf(pair, match))
    .filter((found) => found.fit === FIT.same || (found.fit === FIT.inflected && isInflectedName(found)))
    .sort((a, b) => Math.abs(a.first - place) - Math.abs(b.first - place));
}

/** The run of target words that is spelt most like the match or one of its equivalents. */
function nearestInSpelling(
  pair: Pair,
  match: Match,
  equivalents: readonly Phrase[],
  isOwn: (stretch: Stretch) => boolean,
): Stretch | undefined {
  const { words } = pair.target;
  const models = [wordsIn(pair.source, match), ...equivalents.map((equivalent) => equivalent.words)];
  const spellings = models.map(spellingOf);
  const longest = Math.max(...models.map(({ length }) => length)) + 1;
  const isName = !startsLower(match.listed[0].text) && !equivalents.some(({ text }) => startsLower(text));
  let nearest: Stretch | undefined;
  let best = isName ? SPELLING_TO_EXCEED : SPELLING_TO_EXCEED_IN_TERMS;
  for (const first of indexesOf(reachOf(pair, match))) {
    if (words[first].kind !== 'content' || (isName && startsLower(words[first].text))) continue;
    let spelling = '';
    for (let last = first; last < Math.min(first + longest, words.length); last++) {
      if (words[last].kind === 'punctuation') break;
      spelling += words[last].plain;
      if (words[last].kind === 'stop') continue;
      for (const model of spellings) {
        if (Math.abs(spelling.length - model.length) > Math.max(2, model.length / 3)) continue;
        const score = closeness(spelling, model, pair.language);
        if (score > best && isOwn({ first, last })) [nearest, best] = [{ first, last }, score];
      }
    }
  }
  return nearest;
}

/** Similarity, in which a case ending costs little in a language that has them. */
export function closeness(spelling: string, model: string, { code }: Language): number {
  const whole = similarity(spelling, model);
  if (code !== 'lt' || model.length < 6) return whole;
  const root = model.slice(0, -2);
  const rest = spelling.length - root.length;
  return rest > 0 && rest <= 4
    ? Math.max(whole, 1 - distance(spelling.slice(0, root.length), root) / root.length)
    : whole;
}
