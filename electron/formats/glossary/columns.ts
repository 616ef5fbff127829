import type { GlossaryLanguages } from './entry.ts';
import { baseOf, headingReader, type Heading } from './headings.ts';
import type { Guess, Role, Row } from './sheet.ts';
import { findSides } from './sides.ts';

/** A title, a date and a client's name may come first. */
const HEADER_WITHIN = 10;

export function findColumns(rows: readonly Row[], languages: GlossaryLanguages): Guess {
  if (rows.length === 0) throw new Error('The file is empty.');
  const read = headingReader(languages);
  const top = rows.slice(0, HEADER_WITHIN).map(({ cells }) => cells.map(read));
  const first = rows.findIndex(({ cells }) => cells.filter(Boolean).length > 1);
  if (first < 0) {
    throw new Error('No row has both a source and a target. Separate them by a comma, semicolon or tab.');
  }
  for (const [index, headings] of top.entries()) {
    const sides = findSides(headings, languages);
    if (!sides) continue;
    // Further down, "English, German" is a header under a title, but "source, Quelle" is only an entry.
    if (index > first && !isUnmistakable(rows, index, first, headings)) continue;
    return { ...sides, firstRow: rows[index].number + 1, headed: true };
  }
  refuseUnclearHeader(rows[first], top[first] ?? [], languages);
  return { ...languages, roles: bareRoles(rows.slice(first)), firstRow: rows[first].number, headed: false };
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
  const meanings = new Set(known.map(({ role, language }) => role ?? (language && baseOf(language))));
  // "German, Deutsch" and "note, Notiz" say one thing twice, as an entry does. So may "it, es".
  const shortWords = row.cells.slice(0, 2).every((cell) => /^\p{L}{2}$/u.test(cell));
  const [source, target] = [from, to].map((code) => (code ? baseOf(code) : ''));
  const ours = languages.has(source) || languages.has(target);
  const named = headings.slice(0, 2).every(({ role, language }) => role ?? language);
  // If the one cell that is understood is a heading, the columns are the other way round.
  const [left, right] = headings.map(({ role, language }) => (language ? baseOf(language) : role));
  const reversed = known.length === 1 && (left === target || right === source);
  if (!reversed && (meanings.size < 2 || (!named && languages.size < 2))) return;
  const cells = row.cells.filter(Boolean).slice(0, 6).join(', ');
  const isPaired = from && to;
  const problem =
    reversed || (shortWords && !ours) || !isPaired
      ? 'could be a header or an entry'
      : `has no columns for ${from} and ${to}`;
  const codes = isPaired ? `"${from}" and "${to}"` : 'with their languages';
  throw new Error(
    `Row ${row.number} (${cells}) ${problem}. Head the two columns ${codes}, or "Source" and "Target".`,
  );
}

/** With no header: source, target and note, after any empty or numbering columns. */
function bareRoles(body: readonly Row[]): Role[] {
  const width = body.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  const unplaced: Role[] = ['source', 'target', 'note'];
  const roles: Role[] = [];
  for (let column = 0; column < width && unplaced.length > 0; column++) {
    const holdsWords = body.some(({ cells }) => /\p{L}/u.test(cells[column] ?? ''));
    roles.push((holdsWords && unplaced.shift()) || 'other');
  }
  return roles.includes('target') ? roles : ['source', 'target'];
}
