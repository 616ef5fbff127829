import { fold } from '../../../../native-engine/text/case.ts';
import { quote, spanOfMatch, type Rule } from '../check.ts';

const SPACED =
  /(?<![\p{L}\p{M}\p{N}'’-])(\p{L}[\p{L}\p{M}]*(?: [\p{L}\p{M}]+){0,2})[ \u00a0]+\1(?![\p{L}\p{M}\p{N}'’-])/giu;
const UNSPACED = /(\p{sc=Han}{2,4}|[\p{sc=Katakana}ー]{3,8}|(?<!目)的|を)\1/gu;

/** Words that a language's grammar puts side by side. */
const DOUBLED: Record<string, string | undefined> = {
  de: 'der die das den dem sie ihr',
  en: 'had that',
  fr: 'nous vous',
  nl: 'dat die het je ze zijn',
  da: 'det der for',
  nb: 'det for',
  sv: 'det om var',
  it: 'piano via man',
  lt: 'vos',
};

/** Languages that double words freely, with the words that they never do. */
const REDUPLICATING: Record<string, string | undefined> = {
  tr: 've veya ile için bu ama gibi olarak da de ki daha en',
  az: 'və ilə üçün bu',
  id: 'dan yang di ke dari',
  ms: 'dan yang di ke dari',
  hi: 'का की के है में और',
  ur: 'کا کی کے ہے میں اور',
  bn: 'এবং',
  vi: 'và của là',
  sw: 'na ya wa',
};

function isGrammar([both, first]: RegExpExecArray, language: string): boolean {
  const among = (words: string | undefined): boolean =>
    words?.split(' ').includes(fold(first, language)) ?? false;
  // "fragen Fragen" are two words, but "The the" is one.
  const second = both.slice(-first.length);
  if (second !== first && second !== fold(first, language)) return true;
  if (first.includes(' ')) return false;
  return language in REDUPLICATING ? !among(REDUPLICATING[language]) : among(DOUBLED[language]);
}

export const repeats: Rule = ({ source, target, language, runs }) => {
  const found = [...target.matchAll(SPACED), ...target.matchAll(UNSPACED)].filter(
    // A tag between the two marks the second as a name: "the layer <1>Layer 1</1>".
    (match) =>
      !isGrammar(match, language) &&
      runs.target.some((run) => typeof run === 'string' && run.includes(match[0])),
  );
  if (found.length === 0 || source.search(SPACED) >= 0 || source.search(UNSPACED) >= 0) return [];
  return found.map((match) => ({ message: `${quote(match[1])} is repeated.`, span: spanOfMatch(match) }));
};
