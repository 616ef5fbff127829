import type { LanguagePair } from '../../../native-engine/text/languages.ts';
import type { Heading } from './headings.ts';
import type { Role } from './sheet.ts';

type Sides = Partial<LanguagePair> & { readonly roles: Role[] };

const SIDES = [
  ['from', 'source'],
  ['to', 'target'],
] as const;

const holdsTerms = ({ role }: Heading): boolean => !role || role === 'source' || role === 'target';

/** The role of each column, if these headings say which is the source and which the target. */
export function findSides(headings: readonly Heading[], given: Partial<LanguagePair>): Sides | undefined {
  const languages = completeLanguages(headings, given);
  const roles = headings.map((heading): Role => (holdsTerms(heading) ? 'other' : (heading.role ?? 'other')));
  for (const [side, role] of SIDES) {
    const code = languages[side];
    const fits = headings.map((heading) => (code && holdsTerms(heading) ? fit(heading.language, code) : 0));
    const best = fits.reduce((most, value) => Math.max(most, value), 0);
    const { language } = headings[fits.indexOf(best)];
    const columns = headings.flatMap((heading, column) => {
      const isWanted =
        best > 0
          ? fits[column] === best && heading.language === language
          : heading.role === role && !heading.language;
      return isWanted && roles[column] === 'other' ? column : [];
    });
    if (columns.length === 0) return undefined;
    for (const column of role === 'source' ? columns.slice(0, 1) : columns) roles[column] = role;
  }
  return { ...languages, roles };
}

/** A language that is not given is the one that the headings have left. Of two, the source comes first. */
function completeLanguages(
  headings: readonly Heading[],
  given: Partial<LanguagePair>,
): Partial<LanguagePair> {
  const missing = SIDES.filter(
    ([side, role]) => !given[side] && !headings.some((heading) => heading.role === role && !heading.language),
  );
  if (missing.length === 0) return given;
  const order = ({ role }: Heading): number => Number(role === 'target') - Number(role === 'source');
  const ordered = headings.filter(holdsTerms).toSorted((a, b) => order(a) - order(b));
  const codes = [...new Set(ordered.flatMap(({ language }) => language ?? []))];
  const isRepeat = (code: string, at: number): boolean =>
    codes.slice(0, at).some((other) => areAlike(other, code));
  const all = codes.length > 2 ? codes.filter((code, at) => !isRepeat(code, at)) : codes;
  const chosen = given.from ?? given.to;
  const taken =
    chosen && all.filter((code) => fit(code, chosen)).sort((a, b) => fit(b, chosen) - fit(a, chosen))[0];
  const left = all.filter((code) => code !== taken);
  if (left.length < missing.length) return given;
  if (left.length > missing.length && all.length > 2)
    throw new Error(`It has ${all.length} languages (${all.join(', ')}). Choose two with --from and --to.`);
  return { ...given, ...Object.fromEntries(missing.map(([side], at) => [side, left[at]])) };
}

/** Whether one is a bare language, and the other its variant in the same script: "en" and "en-GB". */
export function areAlike(a: string, b: string): boolean {
  return !(a.includes('-') && b.includes('-')) && fit(a, b) >= 5;
}

/** 0 for another language; otherwise the higher, the more of the script and the region agree. */
function fit(offered: string | undefined, wanted: string): number {
  if (!offered) return 0;
  const [have, want] = [offered, wanted].map((code) => new Intl.Locale(code).maximize());
  if (have.language !== want.language) return 0;
  return (
    1 +
    4 * Number(have.script === want.script) +
    2 * Number(have.region === want.region) +
    Number(offered === wanted)
  );
}
