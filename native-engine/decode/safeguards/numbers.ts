import { NUMBER, separatorsOf, valueOf, withAsciiDigits } from '../../text/numbers.ts';
import { spansOf, textOf, type Span } from '../../text/span.ts';

const TWELVE_HOUR_CLOCK = /\d\s?[ap]\.?m\b/i;
const MYRIADS = /[万萬亿億만억]/;

/** The numbers of `source` that `target` lacks or has altered, leaving aside those that translators convert. */
export function lostNumbers(sourceText: string, targetText: string): Span[] {
  const [source, target] = [withAsciiDigits(sourceText), withAsciiDigits(targetText)];
  const both = `${source}\n${target}`;
  const key = MYRIADS.test(both)
    ? (number: string) => number.replace(/\D/g, '').replace(/^0+|0+$/g, '')
    : valueOf;
  const written = target.match(NUMBER) ?? [];
  // A date or a range may gain separators, so the parts of what is not one grouped number count too.
  const parts = written.flatMap((number) => (/^\d+(\D\d{3}){2}/.test(number) ? [] : number.split(/\D/)));
  const present = new Set([...written, ...parts].map(key));

  return spansOf(source, NUMBER).filter((span) => {
    const number = textOf(source, span);
    if (present.has(key(number))) return false;
    if (TWELVE_HOUR_CLOCK.test(both) && /^\d\d?(\.\d\d)?$/.test(number)) return false;
    // "1st", "1990s" and "5月" become words.
    const after = source.slice(span.end, span.end + 3);
    return !((number.length <= 2 && /^\p{L}/u.test(after)) || /^['’]?s\b/.test(after));
  });
}

/** `number` with the separators of `to`, where it is written as `from` writes numbers. Otherwise unchanged. */
export function localiseNumber(number: string, from: string, to: string): string {
  const [source, target] = [separatorsOf(from), separatorsOf(to)];
  const [whole, fraction = '', ...more] = number.split(source.decimal);
  const groups = whole.split(source.group);
  // Ungrouped, "2.5" may as well be a version or a section.
  const grouped =
    groups.length > 1 && groups.every((group, index) => (index ? /^\d{3}$/ : /^\d{1,3}$/).test(group));
  if (!grouped || more.length > 0 || /\D/.test(fraction)) return number;
  return groups.join(target.group) + (fraction && target.decimal + fraction);
}
