/** BCP 47 codes. */
export interface LanguagePair {
  readonly from: string;
  readonly to: string;
}

const NAMES = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });

/** OPUS's own codes, and one that Intl would merge with plain Romanian. */
const OPUS_CODES = new Map([
  ['pob', 'pt-BR'],
  ['jap', 'ja'],
  ['mol', 'ro-MD'],
]);

function localeOf(code: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(OPUS_CODES.get(code) ?? code.replaceAll('_', '-'));
  } catch {
    return undefined;
  }
}

/** A code as models write it (`deu`, `cmn_Hans`, `pt_br`) in its usual form. Undefined if it is no code. */
export function canonicalLanguage(code: string): string | undefined {
  return localeOf(code)?.baseName;
}

/** Whether a code stands for one language that has a name, unlike `mul`, `gmw` or `ROMANCE`. */
export function isSingleLanguage(code: string): boolean {
  const language = localeOf(code)?.language;
  return language !== undefined && language !== 'mul' && NAMES.of(language) !== undefined;
}

/** The English name, or the code itself where there is none. */
export function languageName(code: string): string {
  const canonical = canonicalLanguage(code);
  return (canonical && NAMES.of(canonical)) ?? code;
}

export function pairName({ from, to }: LanguagePair): string {
  return `${languageName(from)} to ${languageName(to)}`;
}

/** 0 when text in `offered` will not do for `wanted`; otherwise higher the closer it is. */
function closeness(offered: string, wanted: string): number {
  const have = localeOf(offered);
  const want = localeOf(wanted);
  if (!have || !want) return 0;
  const bokmal = (language: string): string => (language === 'no' ? 'nb' : language);
  if (bokmal(have.language) !== bokmal(want.language)) return 0;
  const sameScript = have.maximize().script === want.maximize().script;
  if (have.script && !sameScript) return 0;
  const script = have.script ? 8 : sameScript ? 4 : 0;
  const region = have.region === undefined ? 2 : have.region === want.region ? 3 : 1;
  return script + region;
}

/** Whether `offered` will do for `wanted`: `en` serves `en-US`, but `zh-Hans` does not serve `zh-TW`. */
export function servesLanguage(offered: string, wanted: string): boolean {
  return closeness(offered, wanted) > 0;
}

export function servesPair(offered: LanguagePair, wanted: LanguagePair): boolean {
  return servesLanguage(offered.from, wanted.from) && servesLanguage(offered.to, wanted.to);
}

/** The offer whose `to` serves `wanted` best; the first of equals. */
export function closestTarget<T extends { readonly to: string }>(
  offers: readonly T[],
  wanted: string,
): T | undefined {
  return offers
    .filter(({ to }) => servesLanguage(to, wanted))
    .sort((a, b) => closeness(b.to, wanted) - closeness(a.to, wanted))[0];
}
