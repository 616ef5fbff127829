export const NUMBER = /\d{1,3}(?:[ \u00a0\u202f'’]\d{3}(?!\d))+(?:[.,]\d+)?|\d+(?:[.,]\d+)*/g;
const GROUPED = /^([1-9]\d{0,2}(\D)\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;

/** The same for every spelling of one number: `1,500.5`, `1.500,5` and `1500,5`. */
export function valueOf(number: string): string {
  const [, whole, , fraction] = GROUPED.exec(number) ?? [];
  if (whole) return whole.replace(/\D/g, '') + (fraction ? `.${fraction}` : '');
  return number.replace(/^0+(?=\d)/, '').replaceAll(',', '.');
}

/** The digits of every script as ASCII ones. Unicode keeps each script's ten in a row. */
export function withAsciiDigits(text: string): string {
  return text.replace(/[\p{Nd}--[0-9\u{10000}-\u{10ffff}]]/gv, (digit) => {
    let value = 0;
    while (/\p{Nd}/u.test(String.fromCharCode(digit.charCodeAt(0) - value - 1))) value++;
    return String(value % 10);
  });
}

interface Separators {
  readonly group: string;
  readonly decimal: string;
}

const separators = new Map<string, Separators>();

export function separatorsOf(language: string): Separators {
  let known = separators.get(language);
  if (!known) {
    const parts = new Intl.NumberFormat(language, { numberingSystem: 'latn' }).formatToParts(1_000_000.5);
    const mark = (type: string): string => parts.find((part) => part.type === type)?.value ?? '';
    separators.set(language, (known = { group: mark('group'), decimal: mark('decimal') }));
  }
  return known;
}
