import { isAllCapitals, startsLower, startsUpper } from '../text/case.ts';
import type { Entry } from './entry.ts';
import { isEnglishPlural } from './grammar/english.ts';
import { opensSentence, wordsIn, type Phrase, type Stretch, type Word } from './phrase.ts';
import { similarity } from './spelling.ts';

const setOf = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

/** English words that are something else with a capital, even in a heading. */
const NAMES_FIRST =
  setOf(`turkey china polish japan jersey chad jordan guinea panama morocco cologne champagne march
  may august christmas easter`);
/** These are names only where an entry gives them a capital. */
const NAMES_TOO =
  setOf(`apple amazon windows word excel office outlook shell oracle java bill mark will rose bush
  nice bath reading mobile split male wake center reunion troll resolute midway canary oral phoenix cayenne`);
const COMMON_NOUN = /([ts]ion|ment|ity|[ae]nce|ure|ness|ing|[ct]or|[^aeiou]er)$/;
const BEFORE_LABEL = setOf('click select choose press tap open enable disable check under see > → : “ " «');
const AFTER_LABEL =
  setOf(`button tab menu page dialog box checkbox field section option icon command window panel
  pane wizard list toolbar bar area column tile screen editor view table`);

/** How the letter case of source words bears on their being an entry, from best to worst. */
export const READING = { sure: 0, unlessCopied: 1, doubtful: 2, none: 3 };

/** Whether an entry is surely a name: its kind says so, or it is one of the words that are often mistaken. */
export function isKnownName(entry: Entry, [first, second]: readonly Word[]): boolean {
  if (!startsUpper(entry.source)) return false;
  if (entry.kind) return entry.kind !== 'term';
  if (second || first.language.code !== 'en') return false;
  const latin = /^\p{sc=Latin}/u.test(entry.equivalents[0]);
  return (
    NAMES_FIRST.has(first.folded) || (NAMES_TOO.has(first.folded) && (!latin || isSpeltAlike(entry, first)))
  );
}

/** Whether an entry is probably a name. Glossaries also give capitals to ordinary terms. */
export function isName(entry: Entry, listed: readonly Word[]): boolean {
  if (isKnownName(entry, listed)) return true;
  if (entry.kind || !startsUpper(entry.source) || startsLower(entry.equivalents[0] ?? '')) return false;
  const [first, second] = listed;
  if (first.language.code !== 'en') return true;
  return second ? startsUpper(second.text) : isSpeltAlike(entry, first) && !COMMON_NOUN.test(first.folded);
}

function isSpeltAlike({ equivalents: [equivalent = ''] }: Entry, word: Word): boolean {
  return similarity(word.plain, equivalent.toLowerCase().split(/[ ,]/)[0]) >= 0.5;
}

/** Whether capitals here say nothing: the words are in a heading, or name a button or the like. */
export function isLabel({ words }: Phrase, { first, last }: Stretch): boolean {
  const capitalised = (word?: Word): boolean => word !== undefined && startsUpper(word.text);
  const near = words.slice(Math.max(0, first - 8), last + 9).filter((word) => word.kind === 'content');
  const small = near.filter((word) => startsLower(word.text));
  // A heading leaves only a few short words without a capital.
  if (4 * small.length <= near.length && small.every(({ text }) => text.length <= 4)) return true;
  const unfinished = !/[.!?]/.test(words[words.length - 1].text);
  if (unfinished && near.length > 2 && 2 * near.filter(capitalised).length >= near.length) return true;
  let [from, to] = [first, last];
  const opens = (index: number): boolean => BEFORE_LABEL.has(words[index].folded);
  while (
    first - from < 4 &&
    capitalised(words[from - 1]) &&
    words[from - 1].kind !== 'stop' &&
    !opens(from - 1)
  )
    from--;
  while (to - last < 4 && capitalised(words[to + 1])) to++;
  const alone = from === first && to === last;
  return (
    (from > 0 && opens(from - 1)) ||
    AFTER_LABEL.has(words[to + 1]?.folded) ||
    (from === 0 && /^[-–—:]$/.test(words[to + 1]?.text)) ||
    (alone && (last > first || /^(the|an?|your|this|each)$/.test(words[first - 1]?.folded)))
  );
}

/** "Turkey" is not "turkey", nor "US" "Us"; but "Procedure" is "procedure", and "Click Save" has "save". */
export function readingOf(source: Phrase, stretch: Stretch, listed: readonly Word[], entry: Entry): number {
  const words = wordsIn(source, stretch);
  const opening = opensSentence(source, stretch.first);
  const every = (test: (word: Word, own: Word, index: number) => boolean): boolean =>
    listed.every((own, index) => test(words[index], own, index));
  if (entry.caseSensitive === false) return READING.sure;
  if (entry.caseSensitive) {
    const same = every(({ text }, own, index) => {
      const from = Number(opening && index === 0 && startsLower(own.text));
      const shared = [...own.folded].findIndex((letter, at) => letter !== words[index].folded[at]);
      const end = shared < 0 ? own.text.length : shared;
      return text.slice(from, end) === own.text.slice(from, end);
    });
    return same ? READING.sure : READING.none;
  }
  if (!every(({ text }, own) => !isAllCapitals(own.text) || isAllCapitals(text.slice(0, own.text.length))))
    return READING.none;

  const [[word], [own]] = [words, listed];
  const { code } = word.language;
  if (isName(entry, listed)) {
    const known = isKnownName(entry, listed);
    const plain = (each: Word, { folded }: Word): boolean =>
      each.folded === folded || isEnglishPlural(each.folded, folded);
    if (code === 'en' && (known || !startsLower(word.text)) && !every(plain)) return READING.none;
    if (!startsLower(word.text)) return READING.sure;
    if (known || own.kind === 'stop' || (code !== 'en' && listed.length === 1)) return READING.none;
    // What keeps its spelling in translation may be a brand: "Stripe".
    return listed.length === 1 && entry.equivalents.includes(entry.source) ? READING.doubtful : READING.sure;
  }
  if (!startsUpper(word.text) || !startsLower(own.text) || code === 'de') return READING.sure;
  if (code === 'en' && listed.length === 1 && NAMES_FIRST.has(word.folded)) return READING.doubtful;
  return isLabel(source, stretch) || (opening && !startsUpper(source.words[stretch.last + 1]?.text ?? ''))
    ? READING.sure
    : READING.unlessCopied;
}
