import type { EntryFilter } from '../../electron/workbench/api.ts';

/** As the fields hold it. Days are written 2024-12-31, and both count. */
export type FilterFields = Record<'author' | 'first' | 'last', string> & Pick<EntryFilter, 'origin'>;

export const NO_FILTER: FilterFields = { author: '', origin: undefined, first: '', last: '' };

export function filterOf({ author, origin, first, last }: FilterFields): EntryFilter {
  // A year that is still being typed is no date.
  const timeOf = (text: string): number | undefined => Date.parse(text) || undefined;
  return {
    author: author.trim() || undefined,
    origin,
    since: first ? timeOf(`${first}T00:00`) : undefined,
    until: last ? timeOf(`${last}T24:00`) : undefined,
  };
}
