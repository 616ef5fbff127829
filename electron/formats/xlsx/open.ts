import { addGraphics, type CellLabel } from '../drawing/graphics.ts';
import { addShapes } from '../drawing/part.ts';
import type { OpenedFile } from '../filter.ts';
import { openOffice, type XmlPart } from '../office/package.ts';
import { Reading } from '../office/reading.ts';
import type { Relationship } from '../relationships.ts';
import type { XmlBudget } from '../xml/document.ts';
import { childNamed, findAll, textIn } from '../xml/elements.ts';
import { Cells } from './cells.ts';
import { addMentions, type Mentions } from './formulas.ts';
import { formulasIn, rename, sheetNameDetails, type NamedSheet } from './names.ts';
import { addComments, addSettings, turnSheet } from './sheet.ts';
import { sheetsOf, type SheetEntry } from './sheets.ts';
import type { Table } from './tables.ts';
import { unescapeText } from './text.ts';

interface Sheet {
  readonly entry: SheetEntry;
  readonly part: XmlPart;
  readonly related: readonly Relationship[];
}

/** Parts that may name a sheet where no formula shows it: macros, pivot tables, controls and links from shapes. */
const HIDDEN_REFERRERS = [
  'vbaProject',
  'pivotCacheDefinition',
  'ctrlProp',
  'control',
  'hyperlink',
  'connections',
];

/**
 * The cells of each sheet by rows, with its comments and headers; then text boxes and charts; then the names of
 * the sheets. `host` is given for a chart's data inside another file, of which only the cells are read.
 */
export async function openXlsx(bytes: Uint8Array, host?: { budget: XmlBudget }): Promise<OpenedFile> {
  const { zip, main } = await openOffice(bytes, 'workbook', host?.budget);
  const reading = new Reading(zip, main);
  const related = await reading.related(main);
  const entries = sheetsOf(main.document.root, related);
  const sheets: Sheet[] = [];
  for (const entry of entries) {
    const part = await reading.read(entry.part);
    if (part) sheets.push({ entry, part, related: await reading.related(part) });
  }
  const mentions = mentionsIn(main, sheets, await reading.readAll(related, 'pivotCacheDefinition'));
  const cells = new Cells(reading, mentions.texts);
  await cells.prepare(related);

  const tables: Table[] = [];
  const settings = new Map();
  for (const { part: sheet, related } of sheets) {
    const grid = cells.addSheet(sheet);
    const own = await reading.readAll(related, 'table');
    for (const part of own) tables.push({ part, sheet, grid });
    if (host) continue;
    await addComments(reading, related);
    for (const part of [sheet, ...own]) addSettings(reading, cells, part, settings);
    turnSheet(reading, sheet);
  }
  if (!host) await addDrawings(reading, cells, sheets);

  const isRenamable =
    !host && !mentions.isIndirect && !HIDDEN_REFERRERS.some((type) => reading.relationshipTypes.has(type));
  const named = entries.map((entry): NamedSheet => {
    const details = isRenamable && sheetNameDetails(entry.name, mentions);
    const id = `${entry.element.index}@name`;
    return {
      ...entry,
      unit: details ? reading.add({ part: main }, id, [entry.name], undefined, details) : undefined,
    };
  });
  reading.onWrite((edition) => {
    rename(edition, reading.parts.values(), main, named, tables);
    const calculation = childNamed(main.document.root, 'calcPr');
    if (calculation && edition.isTranslated && cells.hasComputedText) {
      edition.editor(main).amend(calculation, { attributes: { fullCalcOnLoad: '1' } });
    }
  });
  return reading.toFile();
}

function mentionsIn(workbook: XmlPart, sheets: readonly Sheet[], pivots: readonly XmlPart[]): Mentions {
  const mentions: Mentions = { texts: new Set(), sheets: new Set(), isIndirect: false };
  const definedNames = formulasIn(workbook);
  for (const formula of definedNames) addMentions(mentions, textIn(formula));
  // Print areas and the like name their sheet, but are no reason to keep its name.
  mentions.sheets.clear();
  for (const { part } of sheets)
    for (const formula of formulasIn(part)) addMentions(mentions, textIn(formula));

  const fields = pivots.flatMap(({ document }) =>
    findAll(document.root, ({ local }) => local === 'cacheField'),
  );
  const reachable = mentions.isIndirect ? [...definedNames, ...sheets.map(({ entry }) => entry.element)] : [];
  for (const { attributes } of [...fields, ...reachable]) {
    mentions.texts.add(unescapeText(attributes.name ?? '').toLowerCase());
  }
  return mentions;
}

async function addDrawings(reading: Reading, cells: Cells, sheets: readonly Sheet[]): Promise<void> {
  const takeLabel: CellLabel = (part, label) => {
    const isInCell = cells.has(textIn(label));
    if (isInCell) cells.echo(part, label);
    return isInCell;
  };
  for (const { related } of sheets) {
    for (const part of await reading.readAll(related, 'drawing')) {
      addShapes(reading, { part });
      await addGraphics(reading, await reading.related(part), takeLabel);
    }
  }
}
