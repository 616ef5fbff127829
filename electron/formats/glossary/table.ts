import { findColumns } from './columns.ts';
import type { Row } from './delimited.ts';
import type { GlossaryEntry, GlossaryLanguages } from './entry.ts';

const LONGEST_TERM = 1000;
const FORM_SEPARATOR = / ?[|;] ?/;

/** Rows with the same source make one entry. A row that lacks a source or a target makes none. */
export function entriesOf(rows: readonly Row[], languages: GlossaryLanguages): GlossaryEntry[] {
  if (rows.length === 0) throw new Error('The file is empty.');
  const columns = findColumns(rows, languages);
  const header = rows[columns.firstRow - 1]?.cells.join('\t');
  const terms = rows.slice(columns.firstRow).filter(({ cells }) => {
    const isEntry = cells[columns.source] && columns.target.some((column) => cells[column]);
    return isEntry && cells.join('\t') !== header;
  });
  if (terms.length === 0) throw new Error('No row has both a source and a target.');
  const long = terms.find(({ cells }) =>
    [columns.source, ...columns.target].some((column) => cells[column]?.length > LONGEST_TERM),
  );
  if (long) throw new Error(`Row ${long.number} has a term of more than ${LONGEST_TERM} characters.`);

  return Array.from(
    Map.groupBy(terms, ({ cells }) => cells[columns.source]),
    ([source, group]) => {
      const gather = (wanted: readonly number[], separator?: RegExp): string[] => {
        const cells = group.flatMap((row) => wanted.map((column) => row.cells[column] ?? ''));
        return [...new Set(separator ? cells.flatMap((cell) => cell.split(separator)) : cells)].filter(
          Boolean,
        );
      };
      const sourceForms = gather(columns.sourceForms, FORM_SEPARATOR);
      const targetForms = gather(columns.targetForms, FORM_SEPARATOR);
      const note = gather(columns.note).join('; ');
      return {
        source,
        equivalents: gather(columns.target),
        ...(sourceForms.length > 0 && { sourceForms }),
        ...(targetForms.length > 0 && { targetForms }),
        ...(note !== '' && { note }),
      };
    },
  );
}
