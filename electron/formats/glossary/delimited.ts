import Papa from 'papaparse';

/** A row that is not empty. `number` counts from 1, as a spreadsheet does. */
export interface Row {
  readonly number: number;
  readonly cells: readonly string[];
}

/** From the least to the most likely to be part of a term. */
const SEPARATORS = ['\t', ';', ',', '|'];
const DECLARATION = /^"?sep=(.)"?[\t,; ]*\n/i;
const SAMPLE_ROWS = 200;

/** Cells are trimmed and composed, and any white space inside one becomes a single space. */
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
    .map((cells, index) => ({ number: firstRow + index, cells: cells.map(clean) }))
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
      parse(text, delimiter, { preview: SAMPLE_ROWS }).data.filter((cells) => cells.filter(clean).length > 1)
        .length,
  );
  return SEPARATORS[rows.indexOf(Math.max(...rows))];
}

function clean(cell: string): string {
  return cell
    .normalize()
    .replace(/[\u00ad\u200b\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}
