import type { MemoryLanguages } from './unit.ts';

const NAMES = new Intl.DisplayNames('en', { type: 'language', languageDisplay: 'standard' });

function localeOf(code: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(code.trim().replaceAll('_', '-').replace(/^no\b/i, 'nb'));
  } catch {
    return undefined;
  }
}

export function nameOfLanguage(code: string): string {
  const locale = localeOf(code);
  return (locale && NAMES.of(locale.baseName)) ?? code;
}

/**
 * 0 for another language or script; otherwise higher the closer. A bare `zh` or `sr` may be in either script,
 * but `zh-TW` never serves `zh-CN`.
 */
function fit(offered: string, wanted: string): number {
  const [have, want] = [offered, wanted].map(localeOf);
  if (!have || have.language !== want?.language) return 0;
  const isBare = (locale: Intl.Locale): boolean => locale.baseName === locale.language;
  const [likelyHave, likelyWant] = [have.maximize(), want.maximize()];
  if (likelyHave.script !== likelyWant.script) return isBare(have) || isBare(want) ? 1 : 0;
  if (have.region === want.region) return 6;
  return likelyHave.region === likelyWant.region ? 5 : have.region === undefined ? 4 : 3;
}

/** The places in `codes` of the two that serve best as source and target, if any two do. */
export function choosePair(codes: readonly string[], { from, to }: MemoryLanguages): number[] | undefined {
  const [sources, targets] = [from, to].map((wanted) =>
    codes
      .map((code, place) => ({ code: code.toLowerCase(), place, fit: fit(code, wanted) }))
      .filter(({ fit }) => fit > 0)
      .sort((a, b) => b.fit - a.fit)
      .slice(0, 2),
  );
  return sources
    .flatMap((source) => targets.filter(({ code }) => code !== source.code).map((target) => [source, target]))
    .sort(([a, b], [c, d]) => c.fit + d.fit - a.fit - b.fit)
    .at(0)
    ?.map(({ place }) => place);
}
