import type { MemoryLanguages } from './unit.ts';

const LANGUAGES_IN_MESSAGE = 12;
const NAMES = new Intl.DisplayNames('en', { type: 'language', languageDisplay: 'standard' });

export function localeOf(code: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(code.trim().replaceAll('_', '-').replace(/^no\b/i, 'nb'));
  } catch {
    return undefined;
  }
}

export function isLanguage(code: string | undefined): code is string {
  return code !== undefined && localeOf(code)?.language !== undefined;
}

export function nameOfLanguage(code: string): string {
  const locale = localeOf(code);
  return (locale && NAMES.of(locale.baseName)) ?? code;
}

/**
 * 0 for another language or script; otherwise higher the closer. A bare `zh` or `sr` may be in either script,
 * but `zh-TW` never serves `zh-CN`.
 */
export function fit(offered: string, wanted: string): number {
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

function namesOf(codes: readonly string[]): string {
  const names = [...new Set(codes.map(nameOfLanguage))];
  const more = names.length > LANGUAGES_IN_MESSAGE ? ` and ${names.length - LANGUAGES_IN_MESSAGE} more` : '';
  return names.slice(0, LANGUAGES_IN_MESSAGE).join(', ') + more;
}

/** For a file that has `codes`, and no two that serve. */
export function lacksPair(codes: readonly string[], wanted: MemoryLanguages): Error {
  const [from, to] = [wanted.from, wanted.to].map(nameOfLanguage);
  return new Error(`It has no units in both ${from} and ${to}. It has ${namesOf(codes)}.`);
}

/** Whether a file of one pair must be read backwards. Throws if it has another pair. */
export function isReversed(codes: readonly string[], wanted: MemoryLanguages): boolean {
  const pair = choosePair(codes, wanted);
  if (!pair) throw lacksPair(codes, wanted);
  return pair[0] === 1;
}

/**
 * Fills in what was not asked for from a file's `codes`, the first of which is its source language. Regions
 * count as languages only where the file has no other. Throws if more than one language is left for a side.
 */
export function completePair(
  codes: readonly string[],
  asked: Partial<MemoryLanguages>,
): Partial<MemoryLanguages> {
  if (codes[0] === '') return { from: asked.from, to: asked.to ?? localeOf(codes[1])?.baseName };
  const names = [...new Set(codes.flatMap((code) => localeOf(code)?.baseName ?? []))];
  const languages = names.filter((name, at) => names.findIndex((other) => fit(other, name) > 0) === at);
  const offered = languages.length > 1 ? languages : names;
  const beside = (taken: string | undefined): string | undefined => {
    if (taken === undefined) return undefined;
    const [closest] = offered.toSorted((a, b) => fit(b, taken) - fit(a, taken));
    const others = offered.filter((name) => name !== closest || fit(name, taken) === 0);
    if (others.length > 1) throw new Error(`It has ${namesOf(names)}. Choose two, with --from and --to.`);
    return others[0];
  };
  const isSource = (code: string | undefined): boolean => !!code && fit(offered[0] ?? '', code) > 0;
  const from = asked.from ?? (isSource(asked.to) ? beside(asked.to) : offered[0]);
  return { from, to: asked.to ?? beside(from) };
}
