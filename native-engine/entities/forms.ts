import { isAllCapitals, withoutAccents } from '../text/case.ts';
import type { Language, Word } from './phrase.ts';

/** Shorter pieces turn up inside unrelated words. */
const SHORTEST_PART = 4;
const SHORTEST_ROOT = 3;

/**
 * The endings that make adjectives and inhabitants of names, in languages whose stemmers know all their
 * inflections. Any other ending there is a misspelling.
 */
const DERIVING: Record<string, RegExp | undefined> = {
  de: /^(es|an|ian)?(isch(e[mnrs]?)?|e[nr]?|ern|e?r?in(nen)?)$/,
  en: /^(ish|ese|i?ans?|is?|ic|s)?$/,
};
/** Adjectives that change the root as well: "French", "Spanish", "französisch". */
const ADJECTIVE: Record<string, RegExp | undefined> = {
  de: /isch(e[mnrs]?)?$/,
  en: /(ish|ese|ian|ench|eek|elsh|wiss)$/,
};
const ANY_ENDING = /^\p{L}{0,6}$/u;

/** Whether a target word is the equivalent's word, inflected or inside a compound. */
export function isFormOf(word: Word, listed: Word): boolean {
  if (word.folded === listed.folded) return true;
  // Capitals drop accents and hide the difference between the Turkish i and ı.
  if (isAllCapitals(word.text) && withoutAccents(word.folded) === withoutAccents(listed.folded)) return true;
  if (lacksAccent(word, listed)) return false;
  if (word.stem === listed.stem) return true;
  if (/\d/.test(listed.folded) || listed.folded.length < SHORTEST_ROOT) return false;
  if (word.folded.startsWith(listed.folded)) return true;
  if (listed.folded.length >= SHORTEST_PART && word.folded.includes(listed.folded)) return true;
  if (listed.stem.length < SHORTEST_PART) return false;
  const at = word.folded.indexOf(listed.stem);
  const opensCompound = at >= 0 && word.folded.length - at - listed.stem.length >= SHORTEST_PART;
  return opensCompound || word.stem.endsWith(listed.stem);
}

/** "Zurich" has the stem of "Zürich" but is no form of it. An accent on the last letter may be an ending. */
function lacksAccent(word: Word, listed: Word): boolean {
  const root = listed.folded.slice(0, -1);
  return !word.folded.startsWith(root) && word.folded.startsWith(withoutAccents(root));
}

/** Whether a word is made from the listed one by an ending that the stemmer does not know. */
export function differsByEnding(word: Word, listed: Word, language: Language): boolean {
  const adjective = ADJECTIVE[language.code];
  if (adjective?.test(word.folded) && !adjective.test(listed.folded)) return true;
  const endings = DERIVING[language.code];
  const shortest = Math.max(SHORTEST_ROOT, listed.folded.length - (endings ? 4 : 3));
  for (let root = shortest; root <= listed.folded.length; root++) {
    if (!word.folded.startsWith(listed.folded.slice(0, root))) break;
    if ((endings ?? ANY_ENDING).test(word.folded.slice(root))) return true;
  }
  return false;
}

/** The genitive or plural "s" that a wrong name carried, for the right one to keep. */
export function endingToKeep(replaced: string, listed: readonly string[], language: Language): string {
  const keeps = language.code in DERIVING && replaced.endsWith('s');
  return keeps && listed.every((text) => /[^sßxz]$/i.test(text)) ? 's' : '';
}
