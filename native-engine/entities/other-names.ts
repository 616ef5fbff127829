import { startsLower, startsUpper } from '../text/case.ts';
import { isKnownName, isLabel, isName, READING } from './capitals.ts';
import { isDerived } from './forms.ts';
import type { Match } from './glossary-index.ts';
import { closeness, reachOf, type Listed, type Located, type Pair } from './locate.ts';
import { opensSentence, wordsIn, type Stretch, type Word } from './phrase.ts';
import { spellingOf } from './spelling.ts';

/** Whether a neighbour was left untranslated too, as in "Bank of America" and "Michael Jordan". */
export function isInCopiedName({ source, target }: Pair, match: Match, place: Stretch): boolean {
  const copied = (original: Word | undefined, word: Word | undefined): boolean =>
    word?.kind === 'content' && /\p{L}/u.test(word.text) && word.folded === original?.folded;
  return (
    copied(source.words[match.first - 1], target.words[place.first - 1]) ||
    copied(source.words[match.last + 1], target.words[place.last + 1])
  );
}

/** Whether a match that lacks its equivalent may not mean the entry at all. */
export function isOtherName(
  pair: Pair,
  match: Match,
  located: Located | undefined,
  equivalents: readonly Listed[],
): boolean {
  const { source } = pair;
  const [entry] = match.entries;
  if (entry.kind === 'do-not-translate' || startsLower(source.words[match.first].text)) return false;
  const telling = isKnownName(entry, match.listed) || !isLabel(source, match);
  if (located?.by === 'copy') {
    if (match.reading === READING.unlessCopied) return true;
    return telling && isInCopiedName(pair, match, located);
  }
  if (!isName(entry, match.listed)) return false;
  const words = located ? wordsIn(pair.target, located) : [];
  if (located && equivalents.some((equivalent) => opensLongerName(words, equivalent))) return true;
  // "Christmas Eve" and "Jordan River" are names of their own, but "President Putin" is Putin.
  const adjoins = (index: number): boolean =>
    source.words[index]?.kind === 'content' &&
    startsUpper(source.words[index].text) &&
    !opensSentence(source, index);
  const extended =
    isKnownName(entry, match.listed) && entry.kind !== 'person' && source.words[0].language.code !== 'de';
  const misspelt = equivalents.some(
    (each) => closeness(spellingOf(words), spellingOf(each.words), pair.language) > 0.6,
  );
  return extended && !misspelt && (adjoins(match.first - 1) || adjoins(match.last + 1));
}

/** "Weihnachten" is the feast, though the entry "Christmas" may be the island, "Weihnachtsinsel". */
function opensLongerName(words: readonly Word[], { words: listed, entry }: Listed): boolean {
  const [spelling, wanted] = [spellingOf(words), spellingOf(listed)];
  const added = listed.length > words.length || wanted.length >= spelling.length + 3;
  return (
    !entry.source.includes(' ') &&
    added &&
    spelling.length > 1 &&
    wanted.startsWith(spelling.slice(0, Math.max(4, spelling.length - 3)))
  );
}

/** Whether a name has become an adjective or the like. Where its words are not known, they must begin as it does. */
export function hasDerivedName(
  pair: Pair,
  match: Match,
  located: Located | undefined,
  equivalents: readonly Listed[],
): boolean {
  const [{ source, kind }] = match.entries;
  const small = [source, pair.source.words[match.first].text].some(startsLower);
  if (small || kind === 'term' || kind === 'do-not-translate' || located?.by === 'copy') return false;
  const listed = equivalents.flatMap(({ words }) => words);
  const words = wordsIn(pair.target, located ?? reachOf(pair, match));
  if (located && isName(match.entries[0], match.listed) && startsLower(words[0].text)) return true;
  return words.some((word) =>
    listed.some((own) => (located || word.plain.startsWith(own.plain.slice(0, 2))) && isDerived(word, own)),
  );
}
