import { quote, spanOfMatch, type Remark, type Rule, type Subject } from '../check.ts';
import { withoutCodes } from './placeholders.ts';

const UNSPACED_LANGUAGES = /^(zh|yue|ja|th|lo|km|my)\b/;

/** The marks before which a language puts a space. Canada and Switzerland mostly leave the thin ones out. */
function spacedMarks(language: string): string {
  return /^fr-(CA|CH)/.test(language) ? ':' : /^fr\b/.test(language) ? ':;!?' : '';
}

/** A slip is let pass where the source has it too, since it then is likely code or layout. */
function slips({ source, target }: Subject, pattern: RegExp, describe: (mark: string) => string): Remark[] {
  const found = [...withoutCodes(target).matchAll(pattern)];
  if (found.length === 0) return [];
  const excused = new Set(withoutCodes(source).match(pattern));
  return found
    .filter(([text]) => !excused.has(text))
    .map((match) => ({ message: describe(quote(match[0])), span: spanOfMatch(match) }));
}

function edges({ source, target, from, to }: Subject): Remark[] {
  const comparable = !UNSPACED_LANGUAGES.test(from) && !UNSPACED_LANGUAGES.test(to);
  return Object.entries({ starts: /^\s/, ends: /\s$/ }).flatMap(([verb, edge]) => {
    if (!comparable || edge.test(source) === edge.test(target)) return [];
    const [has, lacks] = edge.test(source) ? ['source', 'target'] : ['target', 'source'];
    return { message: `The ${has} ${verb} with a space, but the ${lacks} does not.` };
  });
}

export const spacing: Rule = (subject) => {
  const { to, language } = subject;
  const before = (mark: string): string => `There is a space before ${mark}.`;
  const wanted = spacedMarks(to);
  return [
    ...edges(subject),
    ...slips(subject, /(?<=\S)[ \u00a0]{2,}(?=\S)/g, () => 'There are two spaces in a row.'),
    ...slips(subject, /(?<=[\p{L}\p{N}]) [,.،)，。](?=\s|$|\p{sc=Han})(?! \.)/gu, before),
    ...(language === 'fr' ? [] : slips(subject, /(?<=\p{L}) [;:!?؛؟](?=\s|$)/gu, before)),
    ...slips(subject, /\( (?=\p{L})/gu, (mark) => `There is a space after ${mark}.`),
    ...slips(
      subject,
      /(?<=[\p{Ll}\p{sc=Arabic}]{2})[,;،](?=[\p{Ll}\p{Lu}\p{sc=Arabic}]{2})|(?<=\p{Ll}{3})[.!?](?=\p{Lu}\p{Ll})/gu,
      (mark) => `A space is missing after ${mark}.`,
    ),
    ...[...withoutCodes(subject.target).matchAll(/(?<=\p{L})[:;!?](?=\s|$)/gu)]
      .filter(([mark]) => wanted.includes(mark))
      .map((match) => ({
        message: `French puts a no-break space before ${quote(match[0])}.`,
        span: spanOfMatch(match),
      })),
  ];
};
