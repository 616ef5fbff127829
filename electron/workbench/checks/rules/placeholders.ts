import { any } from '../../../../native-engine/text/codes.ts';
import { quote, spanOfMatch, surplus, type Rule } from '../check.ts';

const PLACEHOLDER = any(
  /%[A-Z][A-Z_\d]{2,}%?|%[A-Za-z_]\w+%/,
  /(?<!\d)%(?:\d+\$|\(\w+\))?[-+0#]?\d*(?:\.\d+)?(?:l{1,2}|z)?[sdiufx@](?![a-z]{2})/,
  /(?<![\d%])%\d(?![\d.,]?\d)/,
  /\$\(\w+\)|\$[A-Za-z_]\w+\$|\$[A-Z][A-Z_]{3,}\d*/,
  /\{\{ ?[\w.-]+ ?\}\}/,
  // The branches of an ICU plural are in braces too, and are translated.
  /(?<!(?:zero|one|two|few|many|other|male|=\d+) ?)\$?\{[\w.]+(?:(?::[\w.#,]+)?\}|(?=, ?(?:plural|select|number|date|time)))/,
);

/** Web and e-mail addresses. */
const ADDRESS =
  /\b(?:https?:\/\/|www\.)[\w!#$%&*+./:;=?@~-]*[\w/]|(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}/g;

/** Every placeholder and address has one of these, and most texts have none. */
const CODE_SIGN = /[%${@]|:\/\/|www\./;

/** The text with blanks in place of its placeholders and addresses, whose digits and stops are not prose. */
export function withoutCodes(text: string): string {
  if (!CODE_SIGN.test(text)) return text;
  const blank = (code: string): string => '_'.repeat(code.length);
  // Turkish writes five per cent as %5.
  return text
    .replace(ADDRESS, blank)
    .replace(PLACEHOLDER, (code) => (/^%\d$/.test(code) ? code : blank(code)));
}

/** A translator may number the arguments of a format, to put them in another order. */
const keyOf = ([code]: RegExpExecArray): string => code.replace(/^%\d+\$/, '%');

export const placeholders: Rule = ({ source, target, from, to }) => {
  if (!CODE_SIGN.test(source + target)) return [];
  const percentFirst = (language: string): boolean => /^(tr|az|eu|ku|ar|fa)\b/.test(language);
  const [wanted, written] = [source, target].map((text) => [
    ...text.replace(ADDRESS, (address) => ' '.repeat(address.length)).matchAll(PLACEHOLDER),
    ...text.matchAll(ADDRESS),
  ]);
  const counts = ([code]: RegExpExecArray, language: string): boolean =>
    !(percentFirst(language) && /^%\d$/.test(code));
  const known = new Set(wanted.map(keyOf));
  const present = new Set(written.map(keyOf));
  // Each unnamed one takes the next argument, so their number matters.
  const isUnnamed = (match: RegExpExecArray): boolean => /^%[^A-Z(]*[a-z@]$/.test(keyOf(match));
  return [
    ...surplus(wanted, written, keyOf)
      .filter((match) => counts(match, from) && (isUnnamed(match) || !present.has(keyOf(match))))
      .map(([code]) => ({ message: `${quote(code)} is missing.` })),
    ...surplus(written, wanted, keyOf)
      .filter((match) => counts(match, to) && (isUnnamed(match) || !known.has(keyOf(match))))
      .map((match) => ({
        message: `${quote(match[0])} is ${known.has(keyOf(match)) ? 'used more often than' : 'not'} in the source.`,
        span: spanOfMatch(match),
      })),
  ];
};
