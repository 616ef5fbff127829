import { NUMBER, separatorsOf, valueOf, withAsciiDigits } from '../../../../native-engine/text/numbers.ts';
import { languageName } from '../../../../native-engine/text/languages.ts';
import { spansOf, textOf, type Span } from '../../../../native-engine/text/span.ts';
import { quote, type Remark, type Rule } from '../check.ts';
import { withoutCodes } from './placeholders.ts';

interface Figure extends Span {
  readonly written: string;
  /** With ASCII digits and separators. */
  readonly digits: string;
  /** As its language reads it. Undefined for a date, a version or another language's format. */
  readonly value: number | undefined;
  readonly before: string;
  readonly after: string;
}

const CONTEXT = 16;
const SPACES = /[ \u00a0\u202f'’]/g;
const MEASURE =
  /^\s?(?:[%‰°\p{Sc}]|(?:[kcmµ]?[mgl]|k?W|[kMGT](?:B|Hz)|[mb]n|[mb]illions?|percent|per cent|EUR|USD)\b)/u;
/** Units and decades, which other languages count in other ways. */
const CONVERTED =
  /^[\s-]?(?:°|['’]?s|degrees|mph|miles?|f(?:ee|oo)?t|inch(?:es)?|yards?|lbs?|pounds?|stone|oz|ounces?|gallons?|acres?|sq)(?![a-z])/i;
const AFTERNOON = /\d\s?[ap]\.?\s?m\b|o.clock|\d (?:Uhr|val\b|h\b)|\bsaat \d|[下上]午|晚上|午[前後]/i;
const MYRIADS = /^\s?[多余]?[百千万萬亿億兆만억]/;
/** How words for thousands and millions begin. */
const SCALE =
  /^[\s-]?(?:(?:k|m|bn?|md)\b|thou|taus|tsd|t[uūyi]k?s|tuh|duiz|ezer|bin|m[ir]?[ld]|mio|bil|tri?l|тыс|тис|хил|м[иі]?л|χιλ|εκατ|δισ|ألف|آلاف|مل|אל|מיל)/i;
const HAN_DIGITS = '〇一二三四五六七八九';
const HAN_UNITS: Record<string, number | undefined> = {
  十: 10,
  百: 100,
  千: 1000,
  万: 1e4,
  亿: 1e8,
  億: 1e8,
};
const HAN_NUMERAL =
  /[〇零一二两三四五六七八九十百千][〇零一二两三四五六七八九十百千万亿億]*(?:点[〇零一二三四五六七八九]+)?/g;

function readIn(language: string, digits: string): number | undefined {
  const { group, decimal } = separatorsOf(language);
  const [whole, fraction = '0', ...more] = digits.replace(SPACES, group).split(decimal);
  const [first, ...groups] = whole.split(group);
  // India groups by twos above a thousand.
  const grouped = groups.every(
    (part, at) => part.length === 3 || (part.length === 2 && at < groups.length - 1),
  );
  const value = Number(`${first}${groups.join('')}.${fraction}`);
  return grouped && more.length === 0 && !Number.isNaN(value) ? value : undefined;
}

function figuresIn(text: string, language: string): Figure[] {
  const plain = withAsciiDigits(withoutCodes(text))
    .replace(/(?<=\d)[٫．](?=\d)/g, separatorsOf(language).decimal)
    .replace(/(?<=\d)(?:[٬\u2009]|[،，](?=\d{3}(?!\d)))(?=\d)/g, ' ');
  return spansOf(plain, NUMBER).map((span) => ({
    ...span,
    written: textOf(text, span),
    digits: textOf(plain, span),
    value: readIn(language, textOf(plain, span)),
    before: plain.slice(Math.max(0, span.start - CONTEXT), span.start),
    after: plain.slice(span.end, span.end + CONTEXT),
  }));
}

/** The digits of a Chinese or Japanese numeral such as 二零二二, 三点七 or 三千七百零七万. */
function hanDigits(numeral: string): string {
  const [whole, fraction = ''] = numeral.replaceAll('零', '〇').replaceAll('两', '二').split('点');
  let [total, digits] = [0, 0];
  for (const sign of whole) {
    const unit = HAN_UNITS[sign];
    if (unit === undefined) digits = 10 * digits + HAN_DIGITS.indexOf(sign);
    else if (unit < 1e4) [total, digits] = [total + (digits || 1) * unit, 0];
    else [total, digits] = [total + ((total % unit) + digits) * unit - (total % unit), 0];
  }
  return `${total + digits}${Array.from(fraction, (sign) => HAN_DIGITS.indexOf(sign)).join('')}`;
}

/** Without zeros, and with years shortened. */
const partsOf = ({ digits }: Figure): string[] =>
  digits
    .split(/\D/)
    .map((part) => valueOf(part.replace(/^(19|20)(?=\d\d$)/, '')))
    .filter((part) => part !== '0');
const significant = ({ digits }: Pick<Figure, 'digits'>): string =>
  digits.replace(/\D/g, '').replace(/^0+|0+$/g, '');

/** Whether `a` is `b` as a translator may put it: on another clock or scale, or as a shortened year. */
function restates(a: Figure, b: Figure, clock: boolean): boolean {
  const [x, y] = [Number(valueOf(a.digits)), Number(valueOf(b.digits))];
  if (significant(a) === significant(b)) {
    if (MYRIADS.test(a.after) || MYRIADS.test(b.after)) return true;
    const powers = Math.round(Math.log10(Math.max(x, y) / Math.min(x, y)));
    if (powers > 0 && powers % 3 === 0 && SCALE.test((x < y ? a : b).after)) return true;
  }
  if (clock && Math.floor(x) % 12 === Math.floor(y) % 12 && Math.max(x, y) < 25) return true;
  return /^(19|20)\d\d$/.test(String(Math.max(x, y))) && Math.max(x, y) % 100 === Math.min(x, y);
}

/** More figures than this are a table, in which nothing is restated. */
const MOST_COMPARED = 50;

/** The figures that nothing in the other text accounts for. */
function unmatched(
  figures: readonly Figure[],
  others: readonly Figure[],
  otherText: string,
  clock: boolean,
): Figure[] {
  const values = new Set(others.flatMap(({ digits, value }) => [valueOf(digits), String(value)]));
  const numerals = new Set(
    otherText.match(HAN_NUMERAL)?.map((numeral) => significant({ digits: hanDigits(numeral) })),
  );
  // Dates, times and lists are cut up in other ways, and so is "5 million 250 thousand".
  const cutUp = (all: readonly Figure[], into: readonly Figure[]): Figure[] => {
    const parts = new Set(into.flatMap(partsOf));
    const isDivisible = (figure: Figure): boolean =>
      !isQuantity(figure) || (Number(figure.value) > 1000 && partsOf(figure).length > 1);
    return all.filter((figure) => isDivisible(figure) && partsOf(figure).every((part) => parts.has(part)));
  };
  const pieced = new Set(cutUp(figures, cutUp(others, figures)));
  return figures.filter(
    (figure) =>
      !values.has(valueOf(figure.digits)) &&
      !values.has(String(figure.value ?? NaN)) &&
      !numerals.has(significant(figure)) &&
      !pieced.has(figure) &&
      !(others.length <= MOST_COMPARED && others.some((other) => restates(figure, other, clock))),
  );
}

/** Whether its separators surely are those of a number. A bare "2.5" may be a version or a section. */
function isQuantity({ digits, value, before, after }: Figure): boolean {
  if (value === undefined || !/[.,]/.test(digits)) return false;
  return /^[1-9]\d{0,2}[.,]\d{3}(?!\d)/.test(digits) || MEASURE.test(after) || /\p{Sc}\s?$/u.test(before);
}

/** Whether many would write it in words, or as a month's name. */
function mayBeWords({ digits, after }: Figure): boolean {
  const value = Number(valueOf(digits));
  return (
    (Number.isInteger(value) && value <= 12) ||
    /^10+$/.test(valueOf(digits)) ||
    /^(?:['’]?s|st|nd|rd|th)\b/.test(after)
  );
}

function misformatted(source: readonly Figure[], target: readonly Figure[], to: string): Remark[] {
  const right = new Set(source.map(({ value }) => value));
  const quantities = new Map(source.filter(isQuantity).map((figure) => [valueOf(figure.digits), figure]));
  return target.flatMap((figure) => {
    const original = quantities.get(valueOf(figure.digits));
    if (original?.value === undefined || (figure.value !== undefined && right.has(figure.value))) return [];
    const format = new Intl.NumberFormat(to, {
      numberingSystem: 'latn',
      maximumFractionDigits: 20,
      minimumFractionDigits: Math.min(20, valueOf(figure.digits).split('.').at(1)?.length ?? 0),
    });
    return {
      message: `${languageName(to)} writes ${quote(figure.written)} as ${quote(format.format(original.value))}.`,
      span: figure,
    };
  });
}

function unsigned(source: readonly Figure[], target: readonly Figure[]): Remark[] {
  const isSigned = ({ before }: Figure): boolean =>
    /[-−–－]\p{Sc}?\s?$|minus|moins|meno|eksi|минус|零下|负|マイナス/iu.test(before);
  const signed = new Set(target.filter(isSigned).map(({ value }) => value));
  const bare = new Map(
    target.filter(({ value }) => !signed.has(value)).map((figure) => [figure.value, figure]),
  );
  return source.flatMap(({ before, written, value }) => {
    const span = /[^\d\s][\s(][-−]$/.test(before) ? bare.get(value) : undefined;
    return span
      ? {
          message: `The source has ${quote(`-${written}`)}, but the target has ${quote(span.written)}.`,
          span,
        }
      : [];
  });
}

export const numbers: Rule = ({ source, target, from, to }) => {
  if (!/\p{Nd}/u.test(source + target)) return [];
  const [wanted, written] = [figuresIn(source, from), figuresIn(target, to)];
  const clock = AFTERNOON.test(`${source}\n${target}`);
  const converted = ({ after }: Figure): boolean => written.length > 0 && CONVERTED.test(after);
  const unexplained = (figures: Figure[], others: Figure[], otherText: string): Figure[] =>
    unmatched(figures, others, otherText, clock).filter(({ digits }) => digits !== '00');
  const unfound = unexplained(wanted, written, target);
  const lost = unfound.filter((figure) => !converted(figure));
  const added = unfound.some(converted) ? [] : unexplained(written, wanted, source);
  const remarks = [...misformatted(wanted, written, to), ...unsigned(wanted, written)];
  if (lost.length === 1 && added.length === 1)
    return [
      ...remarks,
      {
        message: `The source has ${quote(lost[0].written)}, but the target has ${quote(added[0].written)}.`,
        span: added[0],
      },
    ];
  return [
    ...remarks,
    ...lost
      .filter((figure) => !mayBeWords(figure))
      .map(({ written }) => ({ message: `The number ${quote(written)} is missing.` })),
    // Words in the source often become figures, but only short or round ones.
    ...added
      .filter((figure) => significant(figure).length > 2)
      .map((figure) => ({
        message: `The number ${quote(figure.written)} is not in the source.`,
        span: figure,
      })),
  ];
};
