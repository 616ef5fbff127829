import { openOffice } from '../office/package.ts';
import { relationshipsOf } from '../relationships.ts';
import { columnOf, sheetsOf } from '../xlsx/sheets.ts';
import { runsOf } from '../xlsx/text.ts';
import type { XmlElement } from '../xml/document.ts';
import { childNamed, textIn } from '../xml/elements.ts';
import type { ZipPackage } from '../zip-package.ts';
import { tidyText } from './entry.ts';
import type { Row, Sheet } from './sheet.ts';
import { tableSheet } from './table.ts';

const MOST_COLUMNS = 256;

const stringOf = (element: XmlElement): string =>
  tidyText(
    runsOf(element)
      .map(({ text }) => text)
      .join(''),
  );

/** The sheets that are not hidden. A formula counts as its last result. */
export async function workbookSheets(bytes: Uint8Array): Promise<Sheet[]> {
  const { zip, main } = await openOffice(bytes, 'workbook');
  const related = await relationshipsOf(zip, main.name);
  const strings: string[] = [];
  const shared = related.find(({ type }) => type === 'sharedStrings');
  if (shared)
    await zip.readXml(shared.part, (item) => item.local === 'si' && strings.push(stringOf(item)) > 0);
  const sheets: Sheet[] = [];
  for (const { element, name, part } of sheetsOf(main.document.root, related)) {
    if ((element.attributes.state ?? 'visible') === 'visible')
      sheets.push(tableSheet(name, await readRows(zip, part, strings)));
  }
  return sheets;
}

async function readRows(zip: ZipPackage, part: string, strings: readonly string[]): Promise<Row[]> {
  const rows = new Map<number, string[]>();
  let number = 0;
  await zip.readXml(part, (element) => {
    if (element.local === 'mergeCell') fillDown(rows, element.attributes.ref ?? '');
    if (element.local !== 'row') return false;
    number = Number(element.attributes.r) || number + 1;
    const cells = cellsOf(element, strings);
    if (cells.length > 0) rows.set(number, cells);
    return true;
  });
  return Array.from(rows, ([number, cells]) => ({ number, cells }));
}

function cellsOf(row: XmlElement, strings: readonly string[]): string[] {
  const cells: string[] = [];
  let column = -1;
  for (const cell of row.children) {
    if (typeof cell === 'string') continue;
    column = cell.attributes.r ? columnOf(cell.attributes.r) : column + 1;
    const text = valueOf(cell, strings);
    if (!text) continue;
    if (column >= MOST_COLUMNS)
      throw new Error(`It has more than ${MOST_COLUMNS} columns, which is the limit.`);
    while (cells.length < column) cells.push('');
    cells[column] = text;
  }
  return cells;
}

function valueOf(cell: XmlElement, strings: readonly string[]): string {
  const type = cell.attributes.t;
  const held = childNamed(cell, type === 'inlineStr' ? 'is' : 'v');
  if (!held || type === 'e') return '';
  if (type === 'inlineStr') return stringOf(held);
  const value = tidyText(textIn(held));
  if (!value || type === 'str' || type === 'd') return value;
  if (type === 's') return strings[Number(value)] ?? '';
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  // A spreadsheet shows 15 digits, and so hides that it stored 1.1 as 1.1000000000000001.
  return String(Number(Number(value).toPrecision(15)));
}

/** A cell that is merged over several rows, as a source is beside its equivalents, stands in each. */
function fillDown(rows: ReadonlyMap<number, string[]>, range: string): void {
  const [top, bottom] = range.match(/\d+/g)?.map(Number) ?? [];
  const column = columnOf(range);
  const text = rows.get(top)?.[column];
  for (let number = top + 1; text && number <= bottom; number++) {
    const cells = rows.get(number);
    if (!cells || cells[column]) return;
    while (cells.length < column) cells.push('');
    cells[column] = text;
  }
}
