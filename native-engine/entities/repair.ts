import { distance } from 'fastest-levenshtein';
import { capitalise, isAllCapitals, startsLower, startsUpper, upperCase } from '../text/case.ts';
import { textOf } from '../text/span.ts';
import { isUnspaced, wholeWords } from '../text/words.ts';
import { isName } from './capitals.ts';
import type { EditReason, Entry, Reason } from './entry.ts';
import { FIT, inflects, isDerived, partOf, sharesRoot } from './forms.ts';
import { isEnglishPlural } from './grammar/english.ts';
import { filledWith, type Filling, type Slot } from './grammar/grammar.ts';
import type { Match } from './glossary-index.ts';
import { isInCopiedName, type Finding } from './judge.ts';
import { closeness, isFree, linkedTo, reachOf, type Listed, type Located, type Pair } from './locate.ts';
import { isHyphenated, opensSentence, phraseOf, spanOf, wordOf, wordsIn } from './phrase.ts';
import type { Phrase, Stretch, Word } from './phrase.ts';
import { similarity, spellingOf } from './spelling.ts';

/** What to put in place of a span of the target, which lies around the words of the stretch. */
export interface Repair extends Filling, Stretch {
  readonly entry: Entry;
  readonly reason: EditReason;
}

/** Words of which more than this share of the letters agree with the equivalent are a misspelling of it. */
const MISSPELT = 0.55;
/** This many letters beyond the equivalent, at either end, are taken for another part of a compound. */
const COMPOUND_PART = 3;

/** The equivalent for the target words of a match that is missing or forbidden, or the reason to leave them. */
export function repair(pair: Pair, finding: Finding): Repair | Reason {
  const { match, place, equivalents } = finding;
  if (typeof place === 'string') return place;
  if ('listed' in place) {
    if (finding.shared || equivalents.length === 0) return 'forbidden';
    const lemma = place.listed.words[place.listed.words.length - 1];
    const made =
      place.fit === FIT.compound
        ? inCompound(pair, match, place, equivalents[0], lemma)
        : fill(pair, match, place, equivalents[0], { lemma, alike: false });
    return made ? { ...made, reason: 'forbidden' } : 'forbidden';
  }
  if (!isFree(pair, place)) return 'unaligned';

  const { equivalent, stretch } = nearest(pair, place, equivalents);
  const words = wordsIn(pair.target, stretch);
  const near = closeness(spellingOf(words), spellingOf(equivalent.words), pair.language);
  const copied = place.by === 'copy';
  const kept = equivalent.entry.kind === 'do-not-translate';
  const alike = copied || near > MISSPELT;
  const chosen = alike ? equivalent : equivalents[0];
  const obstacle = copied
    ? isInCopiedName(pair, match, { ...place, ...stretch }) && 'dissimilar'
    : translatesOtherWord(pair, match, words, Math.max(near, MISSPELT))
      ? 'other-name'
      : alike
        ? !kept && isOtherForm(words, equivalent) && 'other-form'
        : obstacleToRewording(pair, finding, place);
  if (obstacle) return obstacle;

  const last = pair.source.words[match.last];
  const own = wordOf(
    textOf(pair.source.text, { start: Math.max(last.start, match.start), end: match.end }),
    0,
    pair.language,
  );
  const made = fill(pair, match, alike ? stretch : place, chosen, { lemma: copied ? own : undefined, alike });
  const reason = kept ? 'do-not-translate' : copied ? 'untranslated' : alike ? 'misspelt' : 'other-wording';
  return made ? { ...made, reason } : 'grammar';
}

/** The published method's choice: the equivalent at the least Levenshtein distance. */
function nearest(
  pair: Pair,
  place: Stretch,
  equivalents: readonly Listed[],
): { equivalent: Listed; stretch: Stretch } {
  return equivalents
    .map((equivalent) => {
      const spelling = spellingOf(equivalent.words);
      const stretch = widen(pair, place, spelling);
      return { equivalent, stretch, apart: distance(spellingOf(wordsIn(pair.target, stretch)), spelling) };
    })
    .reduce((best, next) => (next.apart < best.apart ? next : best));
}

/** Takes in neighbours that spell more of the equivalent, which would otherwise stand there twice. */
function widen({ target, taken }: Pair, located: Stretch, wanted: string): Stretch {
  const apart = (stretch: Stretch): number => distance(spellingOf(wordsIn(target, stretch)), wanted);
  let stretch = { first: located.first, last: located.last };
  for (const [end, step] of [
    ['first', -1],
    ['last', 1],
  ] as const) {
    for (let index = stretch[end] + step; target.words[index] && !taken.has(index); index += step) {
      const word = target.words[index];
      if (word.kind === 'punctuation' || Math.abs(index - stretch[end]) > 3) break;
      if (word.kind === 'stop' && startsLower(word.text)) continue;
      const wider = { ...stretch, [end]: index };
      const added = spellingOf(wordsIn(target, wider)).length - spellingOf(wordsIn(target, stretch)).length;
      if (apart(stretch) - apart(wider) < 0.75 * added) break;
      stretch = wider;
    }
  }
  return stretch;
}

/** "Irak" is no misspelling of "Iran" where the source also speaks of Iraq. */
function translatesOtherWord({ source }: Pair, match: Match, words: readonly Word[], near: number): boolean {
  const own = new Set(wordsIn(source, match).map((word) => word.stem));
  const spelling = spellingOf(words);
  return source.words
    .slice(Math.max(0, match.first - 60), match.last + 60)
    .some((word) => !own.has(word.stem) && similarity(spelling, word.plain) >= near);
}

function isOtherForm(words: readonly Word[], equivalent: Phrase): boolean {
  // A name that has lost its capital has become an adjective or a verb.
  if (startsLower(words[0].text) && startsUpper(equivalent.text)) return true;
  const related = (word: Word, index: number): boolean => {
    const listed = equivalent.words[index];
    return inflects(word, listed) || isDerived(word, listed) || sharesRoot(word, listed);
  };
  if (words.length === equivalent.words.length && words.every(related)) return true;

  const spelling = spellingOf(words);
  const wanted = spellingOf(equivalent.words);
  return [spelling.slice(COMPOUND_PART), spelling.slice(0, -COMPOUND_PART)].some(
    (rest) => distance(rest, wanted) === distance(spelling, wanted) - COMPOUND_PART,
  );
}

/** Only the links say that these words translate the match, so they must translate all of it and nothing else. */
function obstacleToRewording(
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

  const swallowed = (index: number): boolean =>
    source.words[index]?.kind === 'content' && linkedTo(pair, { first: index, last: index }).length === 0;
  if (isUnspaced(words[0].text)) {
    const span = spanOf(target, place);
    const whole = wholeWords(target.text, span);
    // A name is often cut to its first character: 中方, 美中.
    if (words.length <= 2 && words[0].text === listed.text[0]) return 'other-form';
    return whole.end - whole.start > span.end - span.start ? 'scattered' : undefined;
  }
  const content = (list: readonly Word[]): number => list.filter(({ kind }) => kind === 'content').length;
  if (content(words) > Math.max(content(own), listed.words.length)) return 'dissimilar';
  if (pair.language.compounds && (swallowed(match.first - 1) || swallowed(match.last + 1)))
    return 'other-form';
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
  const article = (phrase: Phrase, index: number): boolean =>
    /^(the|d(e[mnrs]|ie|as)|[ai]m|vom|zu[mr])$/.test(phrase.words[index - 1]?.folded);
  const bare = (!startsLower(source.text.slice(match.start)) && !opensSentence(source, match.first)) || name;
  return bare && article(target, place.first) && !article(source, match.first) && startsUpper(entry.source)
    ? 'grammar'
    : undefined;
}

function slotFor(
  pair: Pair,
  match: Match,
  stretch: Stretch,
  equivalent: Listed,
  known: Pick<Slot, 'lemma' | 'alike'>,
): Slot {
  const { words } = pair.source;
  const [before, last, after] = [
    words[match.first - 1]?.folded,
    words[match.last],
    words[match.last + 1]?.folded,
  ];
  const english = last.language.code === 'en';
  const written = startsUpper(equivalent.entry.source) && !startsLower(equivalent.text);
  return {
    ...known,
    first: stretch.first,
    last: stretch.last,
    target: pair.target,
    equivalent,
    name: equivalent.entry.kind
      ? equivalent.entry.kind !== 'term'
      : written &&
        (isName(equivalent.entry, match.listed) ||
          (!startsLower(words[match.first].text) &&
            last.folded === match.listed[match.listed.length - 1].folded)),
    plural: english && isEnglishPlural(last.folded, match.listed[match.listed.length - 1].folded),
    role: !english
      ? undefined
      : after === "'" || before === 'of'
        ? 'owner'
        : before === 'in'
          ? 'place'
          : undefined,
  };
}

/** The equivalent, inflected and in the letter case of its place. */
function fill(
  pair: Pair,
  match: Match,
  stretch: Stretch,
  equivalent: Listed,
  known: Pick<Slot, 'lemma' | 'alike'>,
): Omit<Repair, 'reason'> | undefined {
  const { target, language } = pair;
  const slot = slotFor(pair, match, stretch, equivalent, known);
  const { entry } = equivalent;
  // The full stop of "Acme Inc." is not put in a second time.
  const shares = (word: Word | undefined, edge: Word | undefined): number =>
    Number(word?.kind === 'punctuation' && word.text === edge?.text);
  const punctuated = {
    ...slot,
    first: slot.first - shares(target.words[slot.first - 1], equivalent.words[0]),
    last: slot.last + shares(target.words[slot.last + 1], equivalent.words.at(-1)),
  };
  const verbatim = entry.kind === 'do-not-translate' && language.code !== 'tr';
  const listedForm = entry.targetForms?.some((form) => form.includes(equivalent.text));
  const asListed = verbatim || listedForm || equivalent.words.at(-1)?.kind === 'punctuation';
  const filling = asListed ? filledWith(punctuated, equivalent.text) : language.grammar.fill(slot);
  if (!filling) return undefined;

  const replaced = textOf(target.text, filling);
  let { text } = filling;
  if (
    isAllCapitals(textOf(pair.source.text, match)) &&
    isAllCapitals(replaced) &&
    !isAllCapitals(entry.source)
  )
    text = upperCase(text, language.code);
  else if (startsUpper(replaced) && opensSentence(target, slot.first) && !verbatim)
    text = capitalise(text, language.code);
  return text === replaced
    ? undefined
    : { ...filling, first: punctuated.first, last: punctuated.last, text, entry };
}

/** Exchanges one part of a German compound: "Rechnernetz" becomes "Computernetz". */
function inCompound(
  pair: Pair,
  match: Match,
  stretch: Stretch,
  equivalent: Listed,
  lemma: Word,
): Omit<Repair, 'reason'> | undefined {
  const word = pair.target.words[stretch.first];
  const part = stretch.first === stretch.last && equivalent.words.length === 1 && partOf(word, lemma);
  if (!part || pair.language.code !== 'de' || startsLower(equivalent.text)) return undefined;
  const [before, after] = [
    word.text.slice(0, part.start - word.start),
    word.text.slice(part.end - word.start),
  ];
  // An s may be a joint or open the next part: "Vertragsende", "Vertragssprache", "Hauptseite".
  if (after.startsWith('s') && !/(ung|eit|ion|tät|schaft|er?)$/.test(lemma.folded)) return undefined;
  const JOINTS = [
    [/(ung|eit|ion|tät|schaft)$/, 's'],
    [/e$/, 'n'],
    [/(ant|ient|ist)$/, 'en'],
  ] as const;
  const jointOf = (text: string): string => JOINTS.find(([end]) => end.test(text))?.[1] ?? '';
  let text = equivalent.text + jointOf(equivalent.text);
  if (!after) {
    const alone = pair.target.text.slice(0, word.start) + capitalise(textOf(pair.target.text, part), 'de');
    const target = phraseOf(alone.slice(Math.max(0, word.start - 80)), pair.language);
    const last = target.words.length - 1;
    const filled = fill({ ...pair, target }, match, { first: last, last }, equivalent, {
      lemma,
      alike: false,
    });
    if (!filled) return undefined;
    text = filled.text;
  }
  const rest = after.startsWith(jointOf(lemma.folded)) ? after.slice(jointOf(lemma.folded).length) : after;
  const whole = before + (before ? text[0].toLowerCase() + text.slice(1) : text) + rest;
  return { ...stretch, start: word.start, end: word.end, text: whole, entry: equivalent.entry };
}
