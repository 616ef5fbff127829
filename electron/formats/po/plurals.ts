import tannin from '@tannin/plural-forms';
import { getFormula, getNPlurals, hasLang } from 'plural-forms';

export interface PluralRule {
  readonly count: number;
  /** A C expression in `n`, which gives the number of a form. */
  readonly formula: string;
}

// Its types describe an ES module, but Node loads its CommonJS build.
const compile = tannin as unknown as (formula: string) => (n: number) => number;

const MAX_FORMS = 20;
const MAX_FORMULA = 1000;
const EXAMPLES = 4;

/** What a header's `Plural-Forms` says, if it is filled in. */
export function declaredRule(value: string | undefined): PluralRule | undefined {
  const [, count, formula] = value?.match(/nplurals\s*=\s*([1-9]\d*)\s*;\s*plural\s*=([^;A-Z]+)/) ?? [];
  if (Number(count) > MAX_FORMS)
    throw new Error(`It declares more than ${MAX_FORMS} plural forms, which is the limit.`);
  return formula?.trim() ? { count: Number(count), formula: formula.slice(0, MAX_FORMULA) } : undefined;
}

/** English's rule stands in for a language that is not known. */
export function ruleFor(language: string | undefined): PluralRule {
  // The library has no regions, and writes French's minus sign and JavaScript's `!==`, which gettext does not read.
  if (/^(?:fr\b|pt-BR)/i.test(language ?? '')) return { count: 2, formula: '(n > 1)' };
  const code = language?.split('-')[0].toLowerCase() ?? '';
  const known = hasLang(code) ? code : 'en';
  return { count: Number(getNPlurals(known)), formula: getFormula(known).replace('!==', '!=') };
}

/** The first few numbers that take each form, and one more if there are more. */
export function examplesOf({ count, formula }: PluralRule): number[][] {
  const examples = Array.from({ length: count }, (): number[] => []);
  const formOf = compile(formula);
  for (let n = 0; n <= 200; n++) {
    const numbers: number[] | undefined = examples[formOf(n)];
    if (numbers?.length <= EXAMPLES) numbers.push(n);
  }
  return examples;
}

export function pluralNote(form: number, count: number, numbers: readonly number[] = []): string {
  const list = numbers.slice(0, EXAMPLES).join(', ') + (numbers.length > EXAMPLES ? '…' : '');
  return `Plural form ${form + 1} of ${count}${list && `, for ${list}`}`;
}
