import type { LanguagePair } from '../../electron/workbench/api.ts';
import { search } from './search.ts';

const CODES =
  `af am ar az be bg bn bs ca cs cy da de de-AT de-CH de-DE el en en-GB en-US eo es es-ES es-419 es-MX et eu
  fa fi fil fo fr fr-CA fr-FR ga gd gl gu ha he hi hr ht hu hy id ig is it ja ka kk km kn ko ku ky la lb lo lt lv mg mi mk ml
  mn mr ms mt my nb ne nl nl-BE nn pa pl ps pt pt-BR pt-PT ro ru rw si sk sl so sq sr sr-Latn sv sw ta te tg th ti tk
  tr uk ur uz vi xh yi yo zh zh-Hans zh-Hant zu`.split(/\s+/);

const english = new Intl.DisplayNames('en', { type: 'language', languageDisplay: 'standard' });

/** A bilingual file may declare anything as its language. */
function localeOf(code: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(code);
  } catch {
    return undefined;
  }
}

export function languageName(code: string): string {
  return (localeOf(code) && english.of(new Intl.Locale(code).baseName)) ?? code;
}

export function pairName({ from, to }: LanguagePair): string {
  return `${languageName(from)} → ${languageName(to)}`;
}

const RIGHT_TO_LEFT = ['Adlm', 'Arab', 'Hebr', 'Nkoo', 'Rohg', 'Syrc', 'Thaa'];

export function directionOf(code: string): 'ltr' | 'rtl' {
  return RIGHT_TO_LEFT.includes(localeOf(code)?.maximize().script ?? '') ? 'rtl' : 'ltr';
}

let names: Map<string, string[]> | undefined;

function namesOf(code: string): string[] {
  return [languageName(code), code, new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code];
}

/** Finds languages by English name, own name or code. Any other code of a known language is offered as typed. */
export function findLanguages(query: string): string[] {
  const known = (names ??= new Map(
    CODES.toSorted((a, b) => languageName(a).localeCompare(languageName(b))).map((code) => [
      code,
      namesOf(code),
    ]),
  ));
  const found = search([...known.keys()], query, (code) => known.get(code) ?? []);
  const typed = localeOf(query.trim());
  const isLanguage = typed && languageName(typed.language) !== typed.language;
  return isLanguage && !found.includes(typed.baseName) ? [...found, typed.baseName] : found;
}
