import type { Unit } from '../filter.ts';
import type { Edition } from '../office/edition.ts';
import type { XmlPart } from '../office/package.ts';
import type { XmlElement } from '../xml/document.ts';
import { findAll, textIn } from '../xml/elements.ts';
import { renameIn, type Mentions, type Renaming } from './formulas.ts';
import type { SheetEntry } from './sheets.ts';
import { renameColumns, type Table } from './tables.ts';
import { escapeText, uniqueName } from './text.ts';

export interface NamedSheet extends SheetEntry {
  readonly unit: Unit | undefined;
}

const FORMULA = /^(?:f|formula[12]?|definedName|(?:calculatedColumn|totalsRow)Formula)$/;
/** Attributes that hold an address, by their element. */
const ADDRESSES = new Map([
  ['hyperlink', 'location'],
  ['sp', 'textlink'],
  ['cfvo', 'val'],
]);
/** The names that Excel and LibreOffice give to new sheets, in their commonest languages. */
const UNNAMED =
  /^(?:Sheet|Chart|Tabelle|Feuil(?:le)?|Hoja|Foglio|Blad|Plan(?:ilha)?|Folha|Arkusz|List|Lapas|Sayfa|Ark|Taul|Munka|Лист|Аркуш|工作表|シート) ?\d*$/i;
const MAX_SHEET_NAME = 31;

export function formulasIn({ document }: XmlPart): XmlElement[] {
  const isFormula = ({ local, children }: XmlElement): boolean =>
    FORMULA.test(local) && children.every((child) => typeof child === 'string');
  return findAll(document.root, isFormula);
}

/** How a sheet's name is offered for translation. Nothing if it is no text of the author's. */
export function sheetNameDetails(
  name: string,
  { sheets }: Mentions,
): Pick<Unit, 'locked' | 'note'> | undefined {
  if (UNNAMED.test(name) || !/\p{L}/u.test(name)) return undefined;
  const note = `The name of a sheet: at most ${MAX_SHEET_NAME} characters, and none of : \\ / ? * [ ]`;
  if (!sheets.has(name.toLowerCase())) return { note };
  return {
    locked: true,
    note: `${note}. Formulas use it, and will be changed to match if you translate it.`,
  };
}

/** Gives sheets and table columns their new names, in all that refers to them too. */
export function rename(
  edition: Edition,
  parts: Iterable<XmlPart>,
  workbook: XmlPart,
  sheets: readonly NamedSheet[],
  tables: readonly Table[],
): void {
  const newSheets = renameSheets(edition, workbook, sheets);
  const byTable = new Map<string, Map<string, string>>();
  const byPart = new Map<XmlPart, Map<string, string>>();
  for (const table of tables) {
    const columns = renameColumns(edition, table);
    if (columns.size === 0) continue;
    byTable.set(table.part.document.root.attributes.displayName?.toLowerCase(), columns);
    byPart.set(table.part, columns);
    const onSheet = byPart.get(table.sheet) ?? new Map<string, string>();
    for (const [old, name] of columns) onSheet.set(old, name);
    byPart.set(table.sheet, onSheet);
  }
  if (newSheets.size + byTable.size === 0) return;
  for (const part of parts) {
    renameInPart(edition, part, {
      sheets: newSheets,
      columns: (table) => (table ? byTable.get(table) : byPart.get(part)),
    });
  }
}

function renameSheets(
  edition: Edition,
  workbook: XmlPart,
  sheets: readonly NamedSheet[],
): Map<string, string> {
  const wanted = sheets.map(({ unit }) =>
    edition
      .changedText(unit)
      ?.replace(/[:\\/?*[\]\t\r\n]/g, ' ')
      .trim(),
  );
  // Excel keeps the name History for itself.
  const taken = new Set([
    'history',
    ...sheets.flatMap(({ name }, index) => (wanted[index] ? [] : name.toLowerCase())),
  ]);
  const names = new Map<string, string>();
  for (const [index, { element, name: old }] of sheets.entries()) {
    if (!wanted[index]) continue;
    const name = uniqueName(wanted[index].replaceAll("'", '’'), taken, MAX_SHEET_NAME);
    names.set(old.toLowerCase(), name);
    edition.editor(workbook).amend(element, { attributes: { name: escapeText(name) } });
  }
  return names;
}

function renameInPart(edition: Edition, part: XmlPart, renaming: Renaming): void {
  const editor = edition.editor(part);
  for (const element of formulasIn(part)) {
    const old = textIn(element);
    const formula = renameIn(old, renaming);
    if (formula !== old) editor.setText(element, formula);
  }
  for (const element of findAll(part.document.root, ({ local }) => ADDRESSES.has(local))) {
    const name = ADDRESSES.get(element.local) as string;
    const old = element.attributes[name] ?? '';
    const address = renameIn(old, renaming);
    if (address !== old) editor.amend(element, { attributes: { [name]: address } });
  }
}
