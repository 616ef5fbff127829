import { capitalise, isAllCapitals, startsLower } from '../text/case.ts';
import type { Span } from '../text/span.ts';
import { isHyphenated, wordOf, type Phrase, type Stretch, type Word } from './phrase.ts';

/** Shorter pieces turn up inside unrelated words. */
const SHORTEST_PART = 3;
/** How far a verb's particle may stand from it, in words. */
const CLAUSE = 25;

/** What stands before or after a root in a derived word, where a compound has another root. */
const PREFIX = /^(ver|ent|zer|miss|aus|ein|vor|auf|über|nach|mit|bei|wider|durch|gegen|vorbe|ausge)$/;
const SUFFIX =
  /^(e?s|e?n|er)?((i?an)?isch|lich|ung|heit|keit|bar|los|ig|er|in|innen|ier(t|ung)?|isier(t|ung)?|schaft|chen|haft|sam|ität|ist|ismus|ell|al|iv|ion|ation|or|ent|ant)?(e[mnrs]?|s|n)?$/;

/**
 * The endings that make adjectives and inhabitants of names, in languages where we know all inflections.
 * Any other ending there is a misspelling.
 */
const DERIVING: Record<string, RegExp | undefined> = {
  de: /^(es|an|ian)?(isch(e[mnrs]?)?|e[nr]?|ern|e?r?in(nen)?)$/,
  en: /^(ish|ese|i?ans?|is?|ic|s)?$/,
};
/** Adjectives that change the root as well: "French", "Spanish", "französisch". */
const ADJECTIVE: Record<string, RegExp | undefined> = {
  de: /isch(e[mnrs]?)?$/,
  en: /(ish|ese|ians?|icans?|erman|ench|eek|elsh|wiss|utch)$/,
};
const ANY_ENDING = /^\p{L}{0,6}$/u;

/** How closely target words agree with listed ones. */
export const FIT = { none: 0, compound: 1, inflected: 2, same: 3 };

export interface Occurrence extends Stretch {
  readonly fit: number;
}

/** Whether a word is the listed one, as it stands or inflected. */
export function inflects(word: Word, listed: Word): boolean {
  if (word.folded === listed.folded) return true;
  // Capitals drop accents and hide the difference between the Turkish i and ı.
  if (
    word.plain === listed.plain &&
    (isAllCapitals(word.text) || word.text === listed.text.replace(/^i/, 'I'))
  )
    return true;
  if (word.kind !== 'content' || listed.kind !== 'content' || /\d$/.test(listed.folded)) return false;
  if (isAllCapitals(listed.text) && !word.text.startsWith(listed.text)) return false;
  return word.language.grammar.inflects(word, listed);
}

/** Where in the text a compound holds the listed word, with its ending if it comes last. */
export function partOf(word: Word, listed: Word): Span | undefined {
  const { folded, language } = word;
  const size = listed.folded.length;
  // An accent makes even two letters telling: "Öl".
  const telling = size >= SHORTEST_PART || (size === 2 && listed.plain !== listed.folded);
  if (!language.compounds || !telling || folded.length < size + 2) return undefined;
  // A prefix makes another verb.
  if (startsLower(listed.text) && startsLower(word.text) && listed.folded.endsWith('n')) return undefined;
  const least = size > SHORTEST_PART ? SHORTEST_PART : SHORTEST_PART + 1;
  const needle = listed.plain.slice(0, Math.max(SHORTEST_PART, size - 2));
  for (let at = word.plain.indexOf(needle); at >= 0; at = word.plain.indexOf(needle, at + 1)) {
    if (at > 0 && (at < least || PREFIX.test(folded.slice(0, at)))) continue;
    const start = word.start + at;
    const tail = folded.slice(at);
    const closer = wordOf(startsLower(listed.text) ? tail : capitalise(tail, language.code), start, language);
    if (at > 0 && inflects(closer, listed)) return { start, end: word.end };
    // "Schule" loses its e in "Schulbuch".
    const opener = [listed.folded, listed.folded.replace(/(?<=.{5})e$/, '')].find((each) =>
      tail.startsWith(each),
    );
    const rest = tail.slice(opener?.length);
    if (opener && rest.length >= least && !SUFFIX.test(rest) && (at === 0 || size > 4))
      return { start, end: start + opener.length };
  }
  return undefined;
}

function fitOf(word: Word, listed: Word): number {
  if (word.folded === listed.folded) return FIT.same;
  return inflects(word, listed) ? FIT.inflected : partOf(word, listed) ? FIT.compound : FIT.none;
}

/** Whether a target word is the equivalent's word, inflected or inside a compound. A derived word is not. */
export function isFormOf(word: Word, listed: Word): boolean {
  return fitOf(word, listed) > FIT.none;
}

/** Each place within a stretch of a phrase where the listed words stand, in any form. */
export function occurrences(phrase: Phrase, listed: Phrase, within: Stretch): Occurrence[] {
  const { words } = phrase;
  const [head] = listed.words;
  const { language } = head;
  const separated = listed.words.length === 1 ? language.grammar.separate?.(head) : undefined;
  // With hyphens or without is the same term: "Daten-Provider", "Datenprovider".
  const closed =
    listed.words.length > 1 && language.compounds && wordOf(listed.text.replace(/[- ]/g, ''), 0, language);
  const found: Occurrence[] = [];
  for (let first = within.first; first <= within.last; first++) {
    let fit = FIT.same;
    for (let offset = 0; fit && offset < listed.words.length; offset++) {
      fit = words[first + offset]
        ? Math.min(fit, fitOf(words[first + offset], listed.words[offset]))
        : FIT.none;
    }
    const word = words[first];
    if (fit) found.push({ first, last: first + listed.words.length - 1, fit });
    else if (closed && isFormOf(word, closed)) found.push({ first, last: first, fit: FIT.compound });
    else if (
      listed.words.length === 1 &&
      head.folded.startsWith(word.folded) &&
      isHyphenated(phrase, first)
    ) {
      if (isFormOf(wordOf(word.text + words[first + 1].folded, 0, language), head))
        found.push({ first, last: first + 1, fit: FIT.compound });
    } else if (separated && language.grammar.inflects(word, separated[1])) {
      const clause = words.slice(first + 1, first + CLAUSE);
      const ends = (next?: Word): boolean => next?.kind !== 'content';
      if (clause.some((each, index) => each.folded === separated[0] && ends(clause[index + 1])))
        found.push({ first, last: first, fit: FIT.inflected });
    }
  }
  return found;
}

/** Whether a word is made from the listed one by an ending that is no inflection: "Türken" from "Türkei". */
export function isDerived(word: Word, listed: Word): boolean {
  const { code } = word.language;
  const adjective = ADJECTIVE[code];
  if (adjective?.test(word.folded) && !adjective.test(listed.folded) && !startsLower(listed.text))
    return true;
  const endings = DERIVING[code];
  const shortest = Math.max(SHORTEST_PART, listed.folded.length - (endings ? 4 : 3));
  for (let root = shortest; root <= listed.folded.length; root++) {
    if (!word.folded.startsWith(listed.folded.slice(0, root))) break;
    if ((endings ?? ANY_ENDING).test(word.folded.slice(root))) return true;
  }
  return false;
}

/** Whether a word holds the listed one's root, in whatever way: "Erstellung" that of "erstellen". */
export function sharesRoot(word: Word, listed: Word): boolean {
  const root = listed.plain.slice(0, Math.max(4, listed.stem.length));
  return word.plain !== listed.plain && root.length > SHORTEST_PART && word.plain.includes(root);
}
