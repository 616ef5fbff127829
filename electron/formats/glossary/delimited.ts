import Papa from 'papaparse';
import { tidyText } from './entry.ts';
import type { Row } from './sheet.ts';

/** From the least to the most likely to be part of a term. */
const SEPARATORS = ['\t', ';', ',', '|'];
const DECLARATION = /^"?sep=(.)"?[\t,; ]*\n/i;
const SAMPLE_ROWS = 200;

export function parseDelimited(file: string): Row[] {
  const lines = file.replace(/\r\n?/g, '\n');
  const declaration = DECLARATION.exec(lines);
  const text = lines.slice(declaration?.[0].length);
  const delimiter = declaration?.[1] ?? separatorOf(text);
  let { data, errors } = parse(text, delimiter);
  // A quoted cell counts as one only if the mark comes first, but people type a space after a comma.
  if (delimiter !== '\t' && data.some((cells) => cells.some((cell) => cell.startsWith(' "')))) {
    ({ data, errors } = parse(text.replaceAll(`${delimiter} "`, `${delimiter}"`), delimiter));
  }
  // Many tools write tab-separated files with no quoting, so that a quotation mark is only text.
  if (errors.length > 0 && delimiter === '\t')
    ({ data, errors } = parse(text, delimiter, { fastMode: true }));
  const firstRow = declaration ? 2 : 1;
  if (errors.length > 0) {
    throw new Error(
      `Row ${firstRow + (errors[0].row ?? 0)} has a quotation mark that is not closed properly.`,
    );
  }
  return data
    .map((cells, index) => ({ number: firstRow + index, cells: cells.map(readCell) }))
    .filter(({ cells }) => cells.some(Boolean));
}

function parse(text: string, delimiter: string, options?: Papa.ParseConfig): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(text, { ...options, delimiter, newline: '\n' });
}

/**
 * The separator that gives the most rows two cells. Papa Parse's own guess prefers the most cells, and so
 * takes the commas in "Korea, Republic of;Korea, Republik".
 */
function separatorOf(text: string): string {
  const rows = SEPARATORS.map(
    (delimiter) =>
      parse(text, delimiter, { preview: SAMPLE_ROWS }).data.filter(
        (cells) => cells.filter(tidyText).length > 1,
      ).length,
  );
  return SEPARATORS[rows.indexOf(Math.max(...rows))];
}

/** A spreadsheet would run such a cell, unless an apostrophe comes first. */
const FORMULA = /^'*[=+@-]/;

function readCell(cell: string): string {
  const text = tidyText(cell);
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}

export function keptAsText(cell: string): string {
  return FORMULA.test(cell) ? `'${cell}` : cell;
}

/** A quotation mark inside a cell is left bare, as the tools that know no quoting expect. */
export function tabbedLine(cells: readonly string[]): string {
  const quoted = cells.map((cell) => (cell.startsWith('"') ? `"${cell.replaceAll('"', '""')}"` : cell));
  return `${quoted.join('\t')}\n`;
}
