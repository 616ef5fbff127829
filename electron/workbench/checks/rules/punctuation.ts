import { languageName } from '../../../../native-engine/text/languages.ts';
import { quote, spanOfMatch, type Remark, type Rule, type Subject } from '../check.ts';

const ENDINGS = {
  'a full stop': /[.。．｡।॥۔։።။។]$/,
  'a question mark': /[?？؟\u037e፧]$/,
  'an exclamation mark': /[!！]$/,
  'a colon': /[:：]$/,
};
type Ending = keyof typeof ENDINGS | 'none' | 'other';

/** What may stand after a sentence's last mark. */
const CLOSING = /[\s\p{Cf}\p{Pe}\p{Pi}\p{Pf}"'\ufffc]/u;
/** The stop of an abbreviation or an ordinal may or may not end a sentence. */
const ABBREVIATED = /(?:(?:^|[\s.])(?:\p{L}|\p{Lu}\p{Ll}{1,2}|etc|usw|vb|vs|kt|pan|min|max)|\d)\.$/u;
const NO_END_MARKS = /^(th|lo)\b/;

const FULL_WIDTH = { ',': '，', '.': '。', '?': '？', '!': '！', ';': '；' };
const ARABIC = { ',': '،', '?': '؟', ';': '؛' };
const AFTER_HAN = /(?<=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[,.?!;](?![\w.])/gu;
const AFTER_ARABIC = /(?<=\p{sc=Arabic}\p{M}?)[,?;]/gu;

/** Latin marks that a language has its own signs for, and where they are out of place. */
const OWN_MARKS: Record<string, [RegExp, Record<string, string>] | undefined> = {
  zh: [AFTER_HAN, FULL_WIDTH],
  ja: [AFTER_HAN, { ',': '、', '.': '。' }],
  ar: [AFTER_ARABIC, ARABIC],
  fa: [AFTER_ARABIC, ARABIC],
  ur: [AFTER_ARABIC, ARABIC],
  el: [/(?<=\p{sc=Greek})\?/gu, { '?': ';' }],
};

function bodyOf(text: string): string {
  let end = text.length;
  while (end > 0 && CLOSING.test(text[end - 1])) end--;
  return text.slice(Math.max(0, end - 8), end);
}

function endingOf(text: string, language: string): Ending {
  const body = bodyOf(text);
  if (/^el\b/.test(language) && body.endsWith(';')) return 'a question mark';
  if (body.endsWith('..')) return 'other';
  const ending = (Object.keys(ENDINGS) as (keyof typeof ENDINGS)[]).find((name) => ENDINGS[name].test(body));
  return ending ?? (/[\p{L}\p{N}\p{M}]$/u.test(body) ? 'none' : 'other');
}

/** A whole sentence is often given the stop that its source lacks. A heading or a label should not be. */
const isLabel = (text: string): boolean => text.length < 40 && !/[.!?。]/.test(text);

function ending({ source, target, from, to, language }: Subject): Remark[] {
  const [wanted, written] = [endingOf(source, from), endingOf(target, to)];
  if (wanted === written || wanted === 'other' || written === 'other') return [];
  if (NO_END_MARKS.test(from) || NO_END_MARKS.test(to)) return [];
  if (wanted === 'none')
    return ABBREVIATED.test(bodyOf(target)) ||
      written !== 'a full stop' ||
      !isLabel(source) ||
      /\.\)\s*$/.test(target)
      ? []
      : [{ message: `The target ends with ${written}, but the source does not.` }];
  // Japanese leaves the stop out before a closing quotation mark.
  const lacking =
    written === 'none' &&
    !ABBREVIATED.test(bodyOf(source).replace(/\d\.$/, '')) &&
    !/[.。!?！？][^.。!?！？]{0,40}[)）]\s*$|[」』]\s*$/.test(target);
  // Word order may move a question, and Japanese and Armenian ask without a mark at the end.
  const unasked = wanted === 'a question mark' && !/[?？؟՞]/.test(target) && language !== 'ja';
  return lacking || unasked ? [{ message: `The source ends with ${wanted}, but the target does not.` }] : [];
}

function foreignMarks({ target, language }: Subject): Remark[] {
  const [pattern, marks] = OWN_MARKS[language] ?? [];
  if (!pattern || !marks) return [];
  return [...target.matchAll(pattern)]
    .filter(([mark]) => mark in marks)
    .map((match) => ({
      message: `${languageName(language)} writes ${quote(match[0])} as ${quote(marks[match[0]])}.`,
      span: spanOfMatch(match),
    }));
}

function unopened({ target, language }: Subject): Remark[] {
  if (language !== 'es') return [];
  return Object.entries({ '?': '¿', '!': '¡' })
    .filter(([close, open]) => bodyOf(target).endsWith(close) && !target.includes(open))
    .map(([close, open]) => ({
      message: `Spanish opens with ${quote(open)} what ends with ${quote(close)}.`,
    }));
}

function brackets({ source, target }: Subject): Remark[] {
  const excess = (text: string): number => text.split(/[(（[［]/).length - text.split(/[)）\]］]/).length;
  if (excess(target) === 0 || excess(source) !== 0) return [];
  return [{ message: `A bracket is not ${excess(target) > 0 ? 'closed' : 'opened'}.` }];
}

function doubled({ source, target }: Subject): Remark[] {
  return [...target.matchAll(/(?<![.,])(?:\.\.|,,|。。|，，|、、|،،)(?![.,/\\])/g)]
    .filter(([marks]) => !source.includes(marks))
    .map((match) => ({ message: `${quote(match[0][0])} is doubled.`, span: spanOfMatch(match) }));
}

export const punctuation: Rule = (subject) =>
  [ending, foreignMarks, unopened, brackets, doubled].flatMap((rule) => rule(subject));
