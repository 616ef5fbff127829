import { findColumns } from './columns.ts';
import { LONGEST_TERM, mergeBySource, type Glossary, type GlossaryEntry } from './entry.ts';
import { columnsWith, ROLES, SAMPLE_ROWS, type Mapping, type Row, type Sheet } from './sheet.ts';
import { flagOf, flagText, isBarred, joinList, kindOf, splitList, statusOf } from './values.ts';

export function tableSheet(name: string, rows: readonly Row[]): Sheet {
  return {
    name,
    isTermbase: false,
    sample: rows.slice(0, SAMPLE_ROWS),
    guess: (languages) => findColumns(rows, languages),
    entries: (mapping) => entriesOf(rows, mapping),
  };
}

/** Undefined if all those cells are empty. */
function filled(cells: readonly string[], columns: readonly number[]): string[] | undefined {
  let texts: string[] | undefined;
  for (const column of columns) if (cells[column]) (texts ??= []).push(cells[column]);
  return texts;
}

function entriesOf(rows: readonly Row[], mapping: Mapping): GlossaryEntry[] {
  const columns = Object.fromEntries(ROLES.map((role) => [role, columnsWith(mapping, role)]));
  const [[source], [status], [caseRule]] = [columns.source, columns.status, columns.caseSensitive];
  const header = rows.findLast(({ number }) => number < mapping.firstRow)?.cells ?? [];
  const parts: GlossaryEntry[] = [];
  for (const { number, cells } of rows) {
    if (number < mapping.firstRow || !cells[source]) continue;
    if (cells[source] === header[source] && cells.join('\t') === header.join('\t')) continue;
    const targets = filled(cells, columns.target) ?? [];
    if (cells[source].length > LONGEST_TERM || targets.some(({ length }) => length > LONGEST_TERM))
      throw new Error(`Row ${number} has a term of more than ${LONGEST_TERM} characters.`);
    const barred = isBarred(statusOf(cells[status]));
    const forbidden = filled(cells, columns.forbidden)?.flatMap(splitList);
    parts.push({
      source: cells[source],
      equivalents: barred ? [] : targets,
      forbidden: barred ? [...(forbidden ?? []), ...targets] : forbidden,
      sourceForms: filled(cells, columns.sourceForms)?.flatMap(splitList),
      targetForms: filled(cells, columns.targetForms)?.flatMap(splitList),
      kind: filled(cells, columns.kind)?.map(kindOf).find(Boolean),
      caseSensitive: flagOf(cells[caseRule]),
      note: filled(cells, columns.note)?.join('; '),
    });
  }
  return mergeBySource(parts);
}

/** After the source and the target. The note is third, where OmegaT expects it. */
const DETAILS: [heading: string, (entry: GlossaryEntry) => string][] = [
  ['Note', ({ note = '' }) => note],
  ['Kind', ({ kind = '' }) => kind],
  ['Forbidden', ({ forbidden }) => joinList(forbidden)],
  ['Source forms', ({ sourceForms }) => joinList(sourceForms)],
  ['Target forms', ({ targetForms }) => joinList(targetForms)],
  ['Case-sensitive', ({ caseSensitive }) => flagText(caseSensitive)],
];

/** A header, then a row for each equivalent. An entry's first row has its other fields. */
export function tableOf({ from, to, entries }: Glossary): string[][] {
  const header = [from ? `Source (${from})` : 'Source', to ? `Target (${to})` : 'Target'];
  const rows = entries.flatMap((entry) => {
    const [first = '', ...others] = entry.equivalents;
    return [
      [entry.source, first, ...DETAILS.map(([, write]) => write(entry))],
      ...others.map((equivalent) => [entry.source, equivalent, ...DETAILS.map(() => '')]),
    ];
  });
  return [[...header, ...DETAILS.map(([heading]) => heading)], ...rows];
}
