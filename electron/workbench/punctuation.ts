import { PLACEHOLDER } from '../formats/placeholders.ts';
import { plainText, type Segment } from '../formats/segment.ts';

export interface Punctuation {
  /** The opening and the closing quotation mark. */
  readonly outer: string;
  /** Those of a quotation inside another. */
  readonly inner: string;
  /** The non-breaking space inside the outer marks and before those in `spaced`, if there is one. */
  readonly gap: string;
  readonly spaced: string;
  /** Whether words are written without spaces between them. */
  readonly unspaced: boolean;
}

/**
 * Outer and inner marks, as in CLDR 48 but for Swiss German, which it lacks; the inner marks of French; Dutch, which
 * has double marks too; and Hebrew and Yiddish, whose straight marks are also part of words.
 */
const MARKS: Record<string, string> = {
  '„“‚‘': 'bs-Cyrl cs de et hr is lb mk sk sl',
  '„“„“': 'bg lt',
  '„“«»': 'ka',
  '„”«»': 'pl ro',
  '„”»«': 'hu',
  '„”‘’': 'bs',
  '„”’’': 'sr',
  '«»‹›': 'am de-CH de-LI fa fr-CH rm',
  '«»„“': 'be ky ru uk',
  '«»“”': 'br ca el eu fr ht hy it kk mg oc pt-AO pt-MZ pt-PT ti',
  '«»‘’': 'nb nn no rw',
  '””’’': 'fi se sv',
  '”“’‘': 'ar ur',
  '「」『』': 'ja zh-Hant',
  '""\'\'': 'he yi',
};

export function punctuationOf(code: string): Punctuation {
  const [language, ...rest] = code
    .split(/[-_]/)
    .map((part, order) => (order ? part.toUpperCase() : part.toLowerCase()));
  if (language === 'zh' && !rest.includes('HANS') && rest.some((part) => ['TW', 'HK', 'MO'].includes(part)))
    rest.push('HANT');
  const marksOf = (name: string): string | undefined =>
    Object.keys(MARKS).find((marks) => MARKS[marks].toLowerCase().split(' ').includes(name.toLowerCase()));
  const marks = [...rest.map((part) => `${language}-${part}`), language].map(marksOf).find(Boolean) ?? '“”‘’';
  const isFrench = language === 'fr';
  return {
    outer: marks.slice(0, 2),
    inner: marks.slice(2),
    gap: isFrench ? (rest.includes('CH') ? '\u202f' : '\u00a0') : '',
    spaced: isFrench ? (rest.includes('CA') ? ':' : ':;!?') : '',
    unspaced: ['ja', 'zh'].includes(language),
  };
}

/** Code, which is passed over, or a pair of straight marks that stand around words. */
const QUOTATION = new RegExp(
  String.raw`${PLACEHOLDER}|\x60[^\x60]*\x60|<[a-z][^<>]*>|(?<=^|[\s([–—])"([^"]+)"(?![\p{L}\d])`,
  'gu',
);

/** A suggestion with the language's own quotation marks. Every character keeps its offset, so no space is added. */
export function typesetSuggestion(segment: Segment, language: string): Segment {
  const { outer, gap, spaced } = punctuationOf(language);
  let text = plainText(segment).replace(QUOTATION, (found, words?: string) =>
    words === undefined || (gap && !/^ .+ $/.test(words)) ? found : outer[0] + words + outer[1],
  );
  if (gap) text = text.replace(new RegExp(`(?<=«) | (?=[»${spaced}](?!\\w))`, 'g'), gap);
  let offset = 0;
  return segment.map((run) => (typeof run === 'string' ? text.slice(offset, (offset += run.length)) : run));
}
