import type { GlossaryEntry, GlossaryLanguages } from './entry.ts';

/** What a column can hold. */
export const ROLES = [
  'source',
  'target',
  'note',
  'kind',
  'forbidden',
  'status',
  'sourceForms',
  'targetForms',
  'caseSensitive',
  'other',
] as const;
export type Role = (typeof ROLES)[number];

/** A row that is not empty. `number` counts from 1, as a spreadsheet does. */
export interface Row {
  readonly number: number;
  readonly cells: readonly string[];
}

/** How a sheet is read. With no `source` column it is passed over. */
export interface Mapping {
  /** One for each column. */
  readonly roles: readonly Role[];
  /** The number of the first row of entries. */
  readonly firstRow: number;
}

export interface Guess extends Mapping, GlossaryLanguages {
  /** Whether a header says so. */
  readonly headed: boolean;
}

/** A table of a glossary file. A termbase is one too, with a column for each language. */
export interface Sheet {
  readonly name: string;
  readonly isTermbase: boolean;
  /** Enough to choose a mapping by. */
  readonly sample: readonly Row[];
  /** Throws if it is not clear. A language that is not given comes from the file. */
  guess(languages: GlossaryLanguages): Guess;
  entries(mapping: Mapping): GlossaryEntry[];
}

export const SAMPLE_ROWS = 30;

export function columnsWith({ roles }: Mapping, role: Role): number[] {
  return roles.flatMap((held, column) => (held === role ? column : []));
}
