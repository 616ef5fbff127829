import type { Row } from './delimited.ts';
import type { GlossaryLanguages } from './entry.ts';
import { baseOf, headingReader, type Heading, type Role } from './headings.ts';

/** Which columns hold what, and the index of the first row of entries. */
export interface Columns extends Record<Exclude<Role, 'source' | 'other'>, readonly number[]> {
  readonly source: number;
  readonly firstRow: number;
}

/** A title, a date and a client's name may come first. */
const HEADER_WITHIN = 10;

export function findColumns(rows: readonly Row[], languages: GlossaryLanguages): Columns {
  const read = headingReader(languages);
  const top = rows.slice(0, HEADER_WITHIN).map(({ cells }) => cells.map(read));
  const first = rows.findIndex(({ cells }) => cells.filter(Boolean).length > 1);
  if (first < 0) {
    throw new Error('No row has both a source and a target. Separate them by a comma, semicolon or tab.');
  }
  for (const [index, headings] of top.entries()) {
    const columns = headedColumns(headings, languages);
    if (!columns) continue;
    // Further down, "English, German" is a header under a title, but "source, Quelle" is only an entry.
    if (index > first && !isUnmistakable(rows, index, first, headings)) continue;
    return { ...columns, firstRow: index + 1 };
  }
  refuseUnclearHeader(rows[first], top[first] ?? [], languages);
  return bareColumns(rows, first);
}

/** The columns, if these headings say which is the source and which the target. */
function headedColumns(
  headings: readonly Heading[],
  { from, to }: GlossaryLanguages,
): Omit<Columns, 'firstRow'> | undefined {
  const where = (test: (heading: Heading, column: number) => boolean): number[] =>
    headings.flatMap((heading, column) => (test(heading, column) ? column : []));
  const withRole = (role: Role): number[] => where((heading) => heading.role === role);
  const inLanguage = (code: string): number[] => {
    const fits = headings.map(({ role = 'source', language }) =>
      language && (role === 'source' || role === 'target') ? fit(language, code) : 0,
    );
    const best = Math.max(...fits);
    const { language } = headings[fits.indexOf(best)];
    return where((heading, column) => best > 0 && fits[column] === best && heading.language === language);
  };
  const side = (code: string, role: Role): number[] => {
    const named = inLanguage(code);
    return named.length > 0 ? named : where((heading) => heading.role === role && !heading.language);
  };
  const [source] = side(from, 'source');
  const target = side(to, 'target').filter((column) => column !== source);
  if (source === undefined || target.length === 0) return undefined;
  return {
    source,
    target,
    note: withRole('note'),
    sourceForms: withRole('sourceForms'),
    targetForms: withRole('targetForms'),
  };
}

/** 0 for another language; otherwise the higher, the more of the script and the region agree. */
function fit(offered: string, wanted: string): number {
  const [have, want] = [offered, wanted].map((code) => new Intl.Locale(code).maximize());
  if (have.language !== want.language) return 0;
  return (
    1 +
    4 * Number(have.script === want.script) +
    2 * Number(have.region === want.region) +
    Number(offered === wanted)
  );
}

/** Below rows that could be entries, a header must be wider than they are, or name both sides in one way. */
function isUnmistakable(
  rows: readonly Row[],
  index: number,
  first: number,
  headings: readonly Heading[],
): boolean {
  const width = (row: Row): number => row.cells.filter(Boolean).length;
  const above = rows.slice(first, index);
  if (above.every((row) => width(row) < width(rows[index]) || row.cells.find(Boolean)?.endsWith(':')))
    return true;
  const count = (test: (heading: Heading) => unknown): number => headings.filter(test).length;
  if (count((heading) => heading.language) < 2 && count((heading) => heading.role) < 2) return false;
  throw new Error(
    `Row ${rows[index].number} looks like a header, but row ${rows[first].number} above it looks like an entry. Put the header first.`,
  );
}

/** Reading on by position would load the wrong languages, or make an entry of a header. */
function refuseUnclearHeader(row: Row, headings: readonly Heading[], { from, to }: GlossaryLanguages): void {
  const languages = new Set(headings.flatMap(({ language }) => (language ? baseOf(language) : [])));
  const known = headings.filter(({ role, language }) => role ?? language);
  const meanings = new Set(known.map(({ role, language }) => role ?? baseOf(language ?? 'und')));
  // "German, Deutsch" and "note, Notiz" say one thing twice, as an entry does. So may "it, es".
  const shortWords = row.cells.slice(0, 2).every((cell) => /^\p{L}{2}$/u.test(cell));
  const ours = languages.has(baseOf(from)) || languages.has(baseOf(to));
  const named = headings.slice(0, 2).every(({ role, language }) => role ?? language);
  // If the one cell that is understood is a heading, the columns are the other way round.
  const [left, right] = headings.map(({ role, language }) => (language ? baseOf(language) : role));
  const reversed = known.length === 1 && (left === baseOf(to) || right === baseOf(from));
  if (!reversed && (meanings.size < 2 || (!named && languages.size < 2))) return;
  const cells = row.cells.filter(Boolean).slice(0, 6).join(', ');
  const problem =
    reversed || (shortWords && !ours)
      ? 'could be a header or an entry'
      : `has no columns for ${from} and ${to}`;
  throw new Error(
    `Row ${row.number} (${cells}) ${problem}. Head the two columns "${from}" and "${to}", or "Source" and "Target".`,
  );
}

/** With no header: source, target and note, after any empty or numbering columns. */
function bareColumns(rows: readonly Row[], firstRow: number): Columns {
  const body = rows.slice(firstRow);
  const width = body.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  const holdsWords = (column: number): boolean =>
    body.some(({ cells }) => /\p{L}/u.test(cells[column] ?? ''));
  const columns: number[] = [];
  for (let column = 0; column < width && columns.length < 3; column++) {
    if (holdsWords(column)) columns.push(column);
  }
  const [source, target, ...note] = columns.length < 2 ? [0, 1] : columns;
  return { source, target: [target], note, sourceForms: [], targetForms: [], firstRow };
}
