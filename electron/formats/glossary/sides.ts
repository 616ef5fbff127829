import { completePair, fit } from '../memory/languages.ts';
import type { GlossaryLanguages } from './entry.ts';
import type { Heading } from './headings.ts';
import type { Role } from './sheet.ts';

type Sides = GlossaryLanguages & { readonly roles: Role[] };

const SIDES = [
  ['from', 'source'],
  ['to', 'target'],
] as const;

const holdsTerms = ({ role }: Heading): boolean => !role || role === 'source' || role === 'target';

/** The role of each column, if these headings say which is the source and which the target. */
export function findSides(headings: readonly Heading[], given: GlossaryLanguages): Sides | undefined {
  const languages = completeLanguages(headings, given);
  const roles = headings.map((heading): Role => (holdsTerms(heading) ? 'other' : (heading.role ?? 'other')));
  for (const [side, role] of SIDES) {
    const code = languages[side];
    const fits = headings.map((heading) =>
      code && holdsTerms(heading) ? fit(heading.language ?? '', code) : 0,
    );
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
function completeLanguages(headings: readonly Heading[], given: GlossaryLanguages): GlossaryLanguages {
  const order = ({ role }: Heading): number => Number(role === 'target') - Number(role === 'source');
  const ordered = headings.filter(holdsTerms).toSorted((a, b) => order(a) - order(b));
  const codes = ordered.flatMap(({ role, language }) => language ?? (role === 'source' ? '' : []));
  return codes.length > 0 ? completePair(codes, given) : given;
}
