import type { GlossaryLanguages } from './entry.ts';
import type { Role } from './sheet.ts';

/** What a cell would mean in a header. It may name a role, a language, both ("Source (en-GB)") or neither. */
export interface Heading {
  readonly role?: Role;
  /** A canonical BCP 47 code. */
  readonly language?: string;
}

const ROLES: [Role, RegExp][] = [
  ['sourceForms', /^source forms?$/],
  ['targetForms', /^target forms?$/],
  [
    'source',
    /^((source|src|original)( ?(term|text|language|word|phrase))?s?|terms?|quelle|(quell|ausgangs)(text|sprache|begriff)|begriff|benennung|terme( source)?|langue source|origen|término|šaltinis|terminas|kaynak|terim|原文|源语言|术语)$/,
  ],
  [
    'target',
    /^((target|tgt|trg)( ?(term|text|language|word|phrase))?s?|(translation|equivalent)s?|ziel(text|sprache|begriff)?|übersetzung|(terme |langue )?cible|traduction|destino|traducción|vertimas|hedef|çeviri|译文|訳文|目标语言)$/,
  ],
  [
    'note',
    /^((note|comment|remark|definition|description)s?|context|(anmerkung|bemerkung|notiz)(en)?|kommentar|hinweis|commentaire|remarque|notas?|pastaba|not|açıklama|备注)$/,
  ],
  ['kind', /^(kind|(entity )?type|category|typ|kategorie)$/],
  ['forbidden', /^(forbidden( (term|translation)s?)?|do not use|avoid|verboten)$/],
  ['status', /^((term|usage) )?status$/],
  ['caseSensitive', /^(case[ -]?sensitiv(e|ity)|match case)$/],
  ['other', /^(#|id|nr|no|number|code|domain|subject|date|client|part of speech|pos)$/],
];

/** Often side by side in one glossary, as "Simplified Chinese", "Portuguese (Brazil)" or "English (UK)". */
const VARIANTS = 'zh-Hans zh-Hant pt-BR pt-PT en-GB en-US es-ES es-MX fr-FR fr-CA de-DE de-AT de-CH'.split(
  ' ',
);
const VARIANT_NAMINGS: Partial<Intl.DisplayNamesOptions>[] = [
  { languageDisplay: 'dialect' },
  { languageDisplay: 'standard' },
  { languageDisplay: 'standard', style: 'short' },
];

/** Where the translation's languages are not known, a header may be in one of these. */
const COMMON = ['de', 'fr', 'es', 'it', 'pt', 'nl'];

const namings = new Map<string, Map<string, string>>();

/** By their names in a language, all those that have a code of two letters. Asking Intl for them is slow. */
function languagesNamedIn(locale: string): Map<string, string> {
  let names = namings.get(locale);
  if (names) return names;
  namings.set(locale, (names = new Map()));
  const display = new Intl.DisplayNames(locale, { type: 'language', fallback: 'none' });
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  for (const code of letters.flatMap((a) => letters.map((b) => a + b))) {
    const name = display.of(code);
    if (name) names.set(plain(name), baseOf(code));
  }
  return names;
}

/** Knows each language by its code, and by its name in English and in the translation's languages. */
export function headingReader({ from, to }: GlossaryLanguages): (cell: string) => Heading {
  const given = [from, to].filter((code) => code !== undefined);
  const wanted = [...given.map(baseOf), ...(given.length < 2 ? COMMON : [])];
  const names = new Map(['en', ...wanted].flatMap((locale) => [...languagesNamedIn(locale)]));
  for (const locale of ['en', ...wanted]) {
    const display = new Intl.DisplayNames(locale, { type: 'language' });
    for (const code of wanted) names.set(plain(display.of(code) ?? code), code);
  }
  for (const options of VARIANT_NAMINGS) {
    const display = new Intl.DisplayNames('en', { type: 'language', ...options });
    for (const code of [...VARIANTS, ...given]) names.set(plain(display.of(code) ?? code), code);
  }
  const codes = new Set(languagesNamedIn('en').values());

  const languageOf = (text: string): string | undefined => {
    const [, code, region] = /^([a-z]{2,3})(?:[-_]([a-z]{2}|[a-z]{4}))?$/.exec(text) ?? [];
    // Three-letter codes are too often words to count for any but the languages at hand.
    if (
      code &&
      ((code.length === 2 && codes.has(baseOf(code))) || ['en', ...wanted].includes(baseOf(code)))
    ) {
      return new Intl.Locale(region ? `${code}-${region}` : code).baseName;
    }
    return names.get(text);
  };
  const roleOf = (text: string): Role | undefined => ROLES.find(([, pattern]) => pattern.test(text))?.[0];

  return (cell) => {
    const text = plain(cell);
    const whole = text.replaceAll('_', ' ');
    if (roleOf(whole)) return { role: roleOf(whole) };
    if (languageOf(text)) return { language: languageOf(text) };
    // "English (UK)", "Source (en-GB)", "German term", "term_de".
    const [, head, tail] = /^([^(]+)\((.+)\)$/.exec(text) ?? /^([^ _]+)[ _](.+)$/.exec(text) ?? [];
    if (!head) return {};
    const parts = [head.trim(), tail];
    const language = parts.map(languageOf).find(Boolean);
    const role = parts.map(roleOf).find(Boolean);
    return language && (role || (text.endsWith(')') && languageOf(parts[0]))) ? { role, language } : {};
  };
}

export function baseOf(language: string): string {
  return new Intl.Locale(language).language;
}

function plain(text: string): string {
  return text
    .replaceAll('İ', 'i')
    .toLowerCase()
    .replace(/[:.*]$/, '');
}
