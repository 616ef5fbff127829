import { distance } from 'fastest-levenshtein';
import { capitalise, isAllCapitals, startsLower, startsUpper, upperCase } from '../text/case.ts';
import type { Entry, Reason } from './entry.ts';
import { differsByEnding, endingToKeep, isFormOf } from './forms.ts';
import type { Match } from './glossary-index.ts';
import type { Pair } from './locate.ts';
import { opensSentence, textIn, wordsIn } from './phrase.ts';
import type { Language, Phrase, Stretch, Word } from './phrase.ts';
import { similarity, spellingOf } from './spelling.ts';

export interface Equivalent extends Phrase {
  readonly entry: Entry;
}

/** What to put in place of a stretch of the target. */
export interface Repair extends Stretch {
  readonly text: string;
  readonly entry: Entry;
}

/** More than half of the letters must agree; a little less where the source was merely left untranslated. */
const SIMILARITY_TO_EXCEED = { translated: 0.5, copied: 0.39 };
/** This many letters beyond the equivalent, at either end, are taken for another part of a compound. */
const COMPOUND_PART = 3;

/** The nearest equivalent for the target words of a match, or the reason to leave them. */
export function repair(
  pair: Pair,
  match: Match,
  located: Stretch,
  equivalents: readonly Equivalent[],
  language: Language,
): Repair | Reason {
  const { equivalent, stretch } = equivalents
    .map((equivalent) => {
      const spelling = spellingOf(equivalent.words);
      const stretch = widen(pair, located, spelling);
      return { equivalent, stretch, apart: distance(spellingOf(wordsIn(pair.target, stretch)), spelling) };
    })
    .reduce((nearest, next) => (next.apart < nearest.apart ? next : nearest));

  const words = wordsIn(pair.target, stretch);
  const spelling = spellingOf(words);
  const copied = spelling === spellingOf(wordsIn(pair.source, match));
  const closeness = similarity(spelling, spellingOf(equivalent.words));
  if (closeness <= SIMILARITY_TO_EXCEED[copied ? 'copied' : 'translated']) return 'dissimilar';
  if (copied && isInCopiedName(pair, match, stretch)) return 'other-name';
  if (!copied && translatesOtherWord(pair, match, spelling, closeness)) return 'other-name';
  if (!copied && opensLongerName(words, equivalent)) return 'other-name';
  if (!copied && isOtherForm(words, equivalent, language)) return 'other-form';

  const replaced = textIn(pair.target, stretch);
  let text = equivalent.text + endingToKeep(replaced, [equivalent.entry.source, equivalent.text], language);
  if (isAllCapitals(replaced) && !isAllCapitals(equivalent.entry.source))
    text = upperCase(text, language.code);
  else if (startsUpper(replaced) && opensSentence(pair.target, stretch.first)) {
    text = capitalise(text, language.code);
  }
  return { ...withOwnPunctuation(pair.target, stretch, equivalent), text, entry: equivalent.entry };
}

/** Takes in neighbours that spell more of the equivalent, which would otherwise stand there twice. */
function widen({ target, taken }: Pair, located: Stretch, wanted: string): Stretch {
  const apart = (stretch: Stretch): number => distance(spellingOf(wordsIn(target, stretch)), wanted);
  let stretch = located;
  for (const [end, step] of [
    ['first', -1],
    ['last', 1],
  ] as const) {
    for (let index = stretch[end] + step; target.words[index] && !taken.has(index); index += step) {
      const word = target.words[index];
      if (word.kind === 'punctuation') break;
      if (word.kind === 'stop' && startsLower(word.text)) continue;
      const wider = { ...stretch, [end]: index };
      const added = spellingOf(wordsIn(target, wider)).length - spellingOf(wordsIn(target, stretch)).length;
      if (apart(stretch) - apart(wider) < 0.75 * added) break;
      stretch = wider;
    }
  }
  return stretch;
}

/** The full stop of "Acme Inc." is not put in a second time. */
function withOwnPunctuation({ words }: Phrase, { first, last }: Stretch, equivalent: Phrase): Stretch {
  const shares = (word: Word | undefined, edge: Word | undefined): number =>
    Number(word?.kind === 'punctuation' && word.text === edge?.text);
  return {
    first: first - shares(words[first - 1], equivalent.words[0]),
    last: last + shares(words[last + 1], equivalent.words.at(-1)),
  };
}

/** Whether a neighbour was left untranslated too, as in "Bank of America" and "Michael Jordan". */
function isInCopiedName({ source, target }: Pair, match: Match, stretch: Stretch): boolean {
  const copied = (original: Word | undefined, word: Word | undefined): boolean =>
    word?.kind === 'content' && /\p{L}/u.test(word.text) && word.text === original?.text;
  return (
    copied(source.words[match.first - 1], target.words[stretch.first - 1]) ||
    copied(source.words[match.last + 1], target.words[stretch.last + 1])
  );
}

/** "Irak" is no misspelling of "Iran" where the source also speaks of Iraq. */
function translatesOtherWord({ source }: Pair, match: Match, spelling: string, closeness: number): boolean {
  const own = new Set(wordsIn(source, match).map((word) => word.stem));
  return source.words.some(
    (word) => !own.has(word.stem) && similarity(spelling, spellingOf([word])) >= closeness,
  );
}

/** "Weihnachten" is the feast, though the entry "Christmas" may be the island, "Weihnachtsinsel". */
function opensLongerName(words: readonly Word[], { words: listed, entry }: Equivalent): boolean {
  const stem = words.map((word) => word.stem).join('');
  const wanted = listed.map((word) => word.folded).join('');
  const added = listed.length > words.length || wanted.length >= spellingOf(words).length + COMPOUND_PART;
  return /^\p{Lu}\S*$/u.test(entry.source) && added && wanted.startsWith(stem);
}

function isOtherForm(words: readonly Word[], equivalent: Phrase, language: Language): boolean {
  // A name that has lost its capital has become an adjective or a verb.
  if (startsLower(words[0].text) && startsUpper(equivalent.text)) return true;
  const inflected = (word: Word, index: number): boolean =>
    isFormOf(word, equivalent.words[index]) || differsByEnding(word, equivalent.words[index], language);
  if (words.length === equivalent.words.length && words.every(inflected)) return true;

  const spelling = spellingOf(words);
  const wanted = spellingOf(equivalent.words);
  return [spelling.slice(COMPOUND_PART), spelling.slice(0, -COMPOUND_PART)].some(
    (rest) => distance(rest, wanted) === distance(spelling, wanted) - COMPOUND_PART,
  );
}
