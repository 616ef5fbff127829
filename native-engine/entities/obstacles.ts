import { distance } from 'fastest-levenshtein';
import { startsLower, startsUpper } from '../text/case.ts';
import { isUnspaced, wholeWords } from '../text/words.ts';
import { isName } from './capitals.ts';
import type { Reason } from './entry.ts';
import { inflects, isDerived, sharesRoot } from './forms.ts';
import type { Match } from './glossary-index.ts';
import type { Finding } from './judge.ts';
import { linkedTo, reachOf, type Located, type Pair } from './locate.ts';
import { isHyphenated, opensSentence, spanOf, wordsIn, type Phrase, type Word } from './phrase.ts';
import { similarity, spellingOf } from './spelling.ts';

/** This many letters beyond the equivalent, at either end, are taken for another part of a compound. */
const COMPOUND_PART = 3;
/** How many source words on each side are compared with the target words. */
const NEIGHBOURHOOD = 60;
const ARTICLE = /^(the|d(e[mnrs]|ie|as)|[ai]m|vom|zu[mr])$/;

/** "Irak" is no misspelling of "Iran" where the source also speaks of Iraq. */
export function translatesOtherWord(
  { source }: Pair,
  match: Match,
  words: readonly Word[],
  near: number,
): boolean {
  const spelling = spellingOf(words);
  return source.words
    .slice(Math.max(0, match.first - NEIGHBOURHOOD), match.last + NEIGHBOURHOOD)
    .some(
      (word) => similarity(spelling, word.plain) >= near && !match.listed.some((own) => inflects(word, own)),
    );
}

/** Whether words that are spelt much like the equivalent are a word of their own, and no misspelling. */
export function isOtherForm(words: readonly Word[], equivalent: Phrase): boolean {
  // A name that has lost its capital has become an adjective or a verb.
  if (startsLower(words[0].text) && startsUpper(equivalent.text)) return true;
  const related = (word: Word, index: number): boolean => {
    const listed = equivalent.words[index];
    return inflects(word, listed) || isDerived(word, listed) || sharesRoot(word, listed);
  };
  if (words.length === equivalent.words.length && words.every(related)) return true;

  const spelling = spellingOf(words);
  const wanted = spellingOf(equivalent.words);
  if (/\d/.test(spelling) && !/\d/.test(wanted)) return true;
  if (!words[0].language.compounds && words[0].language.code !== 'en') return false;
  // "Weihnachtslieder" and "Weihnachtsinsel" share only their first part.
  const apart = distance(spelling, wanted);
  if (words.length === 1 && apart > COMPOUND_PART && wanted.startsWith(spelling.slice(0, -apart - 2)))
    return true;
  return [spelling.slice(COMPOUND_PART), spelling.slice(0, -COMPOUND_PART)].some(
    (rest) => distance(rest, wanted) === apart - COMPOUND_PART,
  );
}

/** Only the links say that these words translate the match, so they must translate all of it and nothing else. */
export function obstacleToRewording(
  pair: Pair,
  { match, entry, equivalents, shared }: Finding,
  place: Located,
): Reason | undefined {
  const { source, target } = pair;
  const words = wordsIn(target, place);
  const own = wordsIn(source, match);
  const kept = entry.kind === 'do-not-translate';
  const [listed] = equivalents;
  const embedded = match.start > own[0].start || match.end < own[own.length - 1].end;
  if (place.by !== 'links' || embedded || (shared && !kept) || own.every(({ kind }) => kind !== 'content'))
    return 'dissimilar';

  if (isUnspaced(words[0].text)) {
    const span = spanOf(target, place);
    const whole = wholeWords(target.text, span);
    // A name is often cut to its first character: 中方, 美中.
    if (words.length <= 2 && words[0].text === listed.text[0]) return 'other-form';
    return whole.end - whole.start > span.end - span.start ? 'scattered' : undefined;
  }
  const content = (list: readonly Word[]): number => list.filter(({ kind }) => kind === 'content').length;
  if (content(words) > Math.max(content(own), listed.words.length)) return 'dissimilar';
  const [spelling, wanted] = [spellingOf(words), spellingOf(listed.words)];
  if (spelling.startsWith(wanted) || spelling.endsWith(wanted)) return 'other-form';
  // A compound may hold a neighbour's translation too.
  const long = spelling.length > Math.max(wanted.length, spellingOf(own).length) + 2 * COMPOUND_PART;
  const swallows = (index: number): boolean =>
    source.words[index]?.kind === 'content' &&
    (long || linkedTo(pair, { first: index, last: index }).length === 0);
  if (pair.language.compounds && (swallows(match.first - 1) || swallows(match.last + 1))) return 'other-form';
  if (kept) return undefined;

  if (listed.words.length > 1 && (isHyphenated(target, place.first - 1) || isHyphenated(target, place.last)))
    return 'grammar';
  const name = startsUpper(own[0].text) && isName(entry, match.listed);
  if (name && (startsLower(words[0].text) || isDerived(words[words.length - 1], listed.words[0])))
    return 'other-form';
  const hasRoot = (word: Word): boolean =>
    equivalents.some((each) => each.words.every((part) => sharesRoot(word, part)));
  if (wordsIn(target, reachOf(pair, match)).some(hasRoot)) return 'other-form';
  // "in der Hauptstadt" may say Vienna, but "in der Wien" says nothing.
  const hasArticle = ({ words }: Phrase, index: number): boolean => ARTICLE.test(words[index - 1]?.folded);
  const proper =
    name || (startsUpper(entry.source) && startsUpper(own[0].text) && !opensSentence(source, match.first));
  return proper && hasArticle(target, place.first) && !hasArticle(source, match.first)
    ? 'grammar'
    : undefined;
}
