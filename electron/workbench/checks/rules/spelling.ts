import { isAllCapitals, startsUpper, withoutAccents } from '../../../../native-engine/text/case.ts';
import { quote, wording, type Bilingual, type Rule } from '../check.ts';
import { withoutCodes } from './placeholders.ts';

const WORD = /[\p{L}\p{N}_][\p{L}\p{M}\p{N}_\u00ad\u200c]*(?:['’·.@-][\p{L}\p{M}\p{N}_\u00ad\u200c]+)*\.?/gu;
/** Figures, codes, file names and scripts that have no spaces. */
const NO_WORD = /[\p{N}_@\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|\.\p{L}|\p{Ll}\p{Lu}/u;
const LONGEST_WORD = 64;
/** All but its last letter, which an ending may replace. */
const NAME = /\p{Lu}\p{Ll}{3,}(?=\p{Ll})|\p{Lu}\p{Ll}{3}/gu;
const LONGEST_ENDING = 5;

const partsOf = (word: string): string[] => word.toLowerCase().replace(/\.$/, '').split(/['’-]/);

function isFormOfName(word: string, names: ReadonlySet<string>): boolean {
  const letters = word.replace(/\.$/, '');
  for (let cut = 1; cut <= LONGEST_ENDING; cut++) if (names.has(letters.slice(0, -cut))) return true;
  return false;
}

/**
 * The words of a target that need a dictionary. One that has a stop after it keeps it, as it may be an abbreviation.
 * What the source has too is taken as copied, and so is a name of the source with an ending.
 */
function wordsToSpell(source: string, target: string): RegExpExecArray[] {
  const copied = new Set(source.match(/[\p{L}\p{M}]+/gu)?.map((word) => word.toLowerCase()));
  const names = new Set(source.match(NAME)?.map((name) => withoutAccents(name)));
  return [...withoutCodes(target).matchAll(WORD)].flatMap((match) => {
    const [word] = match;
    if (word.length > LONGEST_WORD || NO_WORD.test(word) || (word.length <= 6 && isAllCapitals(word)))
      return [];
    if (startsUpper(word) && isFormOfName(withoutAccents(word), names)) return [];
    const parts = partsOf(word);
    if (/['’]/.test(word) && parts.some((part) => part.length > 2 && copied.has(part))) return [];
    if (!parts.some((part) => copied.has(part))) return word.length > 1 ? [match] : [];
    // In "Brexit-Gegner", only the second part is the translator's.
    return [...word.matchAll(/[^-]+/g)]
      .filter(([part]) => part.length > 1 && !copied.has(partsOf(part)[0]))
      .map((part) => Object.assign(part, { index: match.index + part.index }));
  });
}

export function wordsOf({ source, target }: Bilingual): string[] {
  return wordsToSpell(wording(source), wording(target)).map(([word]) => word);
}

export const spelling: Rule = ({ source, target, unknown }) =>
  (unknown.size === 0 ? [] : wordsToSpell(source, target))
    .filter(([word]) => unknown.has(word))
    .map((match) => {
      const word = match[0].replace(/\.$/, '');
      return {
        message: `${quote(word)} is not in the dictionary.`,
        span: { start: match.index, end: match.index + word.length },
      };
    });
