import { fold } from '../../text/case.ts';
import { articlesOf } from './common-words.ts';
import { capitalisesNouns } from './counterpart.ts';
import {
  commonest,
  isOpening,
  keyAt,
  placesIn,
  textAt,
  wordsAt,
  type Lexicon,
  type Place,
  type Sentence,
  type Spelling,
} from './lexicon.ts';

/** A name or a recurring term of a document. */
export interface Candidate {
  readonly text: string;
  readonly isName: boolean;
  /** All its occurrences. The first is spelt as `text`. */
  readonly places: readonly Place[];
}

const LONGEST = 4;
/** How often a term must stand by itself, and not as a part of a longer one. */
const LEAST_FOR_WORD = 3;
const LEAST_FOR_PHRASE = 2;
/** Of a name's occurrences in mid-sentence, at least this share has its capitals. */
const CAPITALISED = 0.8;
/** Of a noun's occurrences, at least this share follows an article. */
const AFTER_ARTICLE = 0.2;

/** The most telling first. */
export function findCandidates(sentences: readonly Sentence[], lexicon: Lexicon): Candidate[] {
  const articles = articlesOf(lexicon.language);
  const groups = Map.groupBy(
    sentences.flatMap((sentence) => placesIn(sentence, LONGEST).filter(isOnePhrase)),
    keyAt,
  );
  const candidates = [...groups.values()].flatMap((places) => {
    const [names, terms] = [namesAmong(places, lexicon), termsAmong(places, lexicon, articles)];
    const telling = names.length > 0 ? names : terms;
    if (telling.length === 0) return [];
    const weight = telling.length * Math.log2(1 + places[0].length) * (names.length > 0 ? 2 : 1);
    return { ...candidateOf(places, names, lexicon), weight };
  });
  return candidates
    .filter(({ text }) => /\p{L}{3}|\p{Lu}{2}|\p{Lo}{2}/u.test(text))
    .sort((a, b) => b.weight - a.weight);
}

/** Only the likes of "of" and "de" may stand inside a term. */
function isOnePhrase(place: Place): boolean {
  return wordsAt(place).every(
    ({ kind, text }) => kind === 'content' || /^(of|de|du|des|di|del|da|do|van|von)$/.test(text),
  );
}

/** The occurrences that show it to be a name: whole runs of capitalised words where no rule asks for capitals. */
function namesAmong(places: readonly Place[], lexicon: Lexicon): Place[] {
  const isCapitalised = (place: Place): boolean =>
    wordsAt(place).every(({ kind, capital }) => capital || kind !== 'content');
  const inner = places.filter((place) => !isOpening(place) && !isHeading(place.sentence));
  const capitalised = inner.filter(isCapitalised);
  if (capitalised.length < CAPITALISED * inner.length) return [];
  const whole = capitalised.filter(({ sentence, first, length }) =>
    [first - 1, first + length].every((at) => {
      const word = sentence.words[at];
      // "Choose Print Preview" starts with a verb, which the document has in small letters elsewhere.
      if (word && at < first && isOpening({ sentence, first: at, length: 1 }) && lexicon.knows(word.folded))
        return true;
      return word?.kind !== 'content' || !word.capital;
    }),
  );
  const words = wordsAt(places[0]);
  if (capitalisesNouns(lexicon.language.code) && words.length === 1 && !/.\p{Lu}/u.test(words[0].text))
    return [];
  // One capital on an ordinary word is too little to go by.
  const isOrdinary = words.every(({ folded }) => lexicon.knows(folded));
  return whole.length >= (isOrdinary ? LEAST_FOR_PHRASE : 1) ? whole : [];
}

/** In Title Case, capitals say nothing. */
function isHeading({ words }: Sentence): boolean {
  return words.every(({ kind, capital }) => capital || kind !== 'content') && words.at(-1)?.text !== '.';
}

/** The occurrences that show it to be a term: those where it is a whole noun phrase, as far as can be told. */
function termsAmong(
  places: readonly Place[],
  { language }: Lexicon,
  articles?: ReadonlySet<string>,
): Place[] {
  const least = places[0].length === 1 ? LEAST_FOR_WORD : LEAST_FOR_PHRASE;
  const isParticiple = language.code === 'en' && /[^e]ed$/.test(textAt(places[0]));
  if (places.length < least || isParticiple) return [];
  const before = ({ sentence, first }: Place): Spelling | undefined => sentence.words[first - 1];
  const after = ({ sentence, first, length }: Place): Spelling | undefined => sentence.words[first + length];
  if (capitalisesNouns(language.code)) {
    const nouns = places.filter((place) => {
      const words = wordsAt(place);
      return words[words.length - 1].capital && (words.length === 1 ? !isOpening(place) : !words[0].capital);
    });
    return nouns.length >= least ? nouns : [];
  }
  const ending = places.filter((place) => after(place)?.kind !== 'content');
  if (articles) {
    const introduced = places.filter((place) => articles.has(before(place)?.folded ?? ''));
    const whole = ending.filter((place) => before(place)?.kind !== 'content');
    const isNoun =
      introduced.length >= AFTER_ARTICLE * places.length &&
      introduced.some((place) => after(place)?.kind !== 'content');
    return isNoun && whole.length >= least ? whole : [];
  }
  // With no articles to go by, a term is what has changing neighbours on both sides.
  const isFree = (side: typeof before): boolean =>
    new Set(places.map((place, at) => (side(place)?.kind === 'content' ? side(place)?.stem : `${at}`)))
      .size >= least;
  return isFree(before) && isFree(after) ? [...places] : [];
}

function candidateOf(places: readonly Place[], names: readonly Place[], lexicon: Lexicon): Candidate {
  const { code } = lexicon.language;
  const inner = places.filter((place) => !isOpening(place) && !isHeading(place.sentence));
  const shown = [names, inner, places].find(({ length }) => length > 0) ?? places;
  const keepsCase = names.length > 0 || capitalisesNouns(code);
  const lower = (word: string): string => (lexicon.knows(fold(word, code)) ? fold(word, code) : word);
  const spell = (place: Place): string =>
    keepsCase ? textAt(place) : textAt(place).replace(/(?<!\p{L})\p{Lu}\p{Ll}+(?!\p{L})/gu, lower);
  const spelt = shown.map(spell);
  const usual = commonest(spelt);
  // The singular finds the plural, but not always the other way round.
  const text = spelt.find((form) => form.length < usual.length && usual === `${form}s`) ?? usual;
  const example = shown[spelt.indexOf(text)];
  return {
    text,
    isName: names.length > 0,
    places: [example, ...places.filter((place) => place !== example)],
  };
}
