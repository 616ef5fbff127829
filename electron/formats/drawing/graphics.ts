import type { Unit, UnitTarget } from '../filter.ts';
import type { Edition } from '../office/edition.ts';
import type { XmlPart } from '../office/package.ts';
import { addText } from '../office/plain.ts';
import type { Reading, Site } from '../office/reading.ts';
import type { Relationship } from '../relationships.ts';
import { plainText } from '../segment.ts';
import type { XmlElement } from '../xml/document.ts';
import { elementsOf, textIn } from '../xml/elements.ts';
import { addShapes } from './part.ts';

/** Elements of a chart whose values are text. */
const STRINGS = new Set([
  'strCache',
  'strLit',
  'multiLvlStrCache',
  'tx',
  'strDim',
  'txData',
  'datalabelsRange',
]);

/** Takes a label that a chart has copied from a cell. Returns false to leave it to be translated with the chart. */
export type CellLabel = (part: XmlPart, label: XmlElement) => boolean;

/** The charts and diagrams among a part's relationships. */
export async function addGraphics(
  reading: Reading,
  related: readonly Relationship[],
  takeLabel?: CellLabel,
): Promise<void> {
  for (const chart of await reading.readAll(related, 'chart', 'chartEx')) {
    await addChart(reading, chart, takeLabel);
  }
  // A diagram is stored as data, and again as the shapes that were last drawn from it.
  const originals = new Map();
  for (const part of await reading.readAll(related, 'diagramData')) {
    addShapes(reading, { part, originals }, () => 'centred');
  }
  for (const part of await reading.readAll(related, 'diagramDrawing')) {
    addShapes(reading, { part, originals, isCopy: true });
  }
}

async function addChart(reading: Reading, part: XmlPart, takeLabel: CellLabel | undefined): Promise<void> {
  const site: Site = { part, originals: new Map(), isCopy: true };
  addShapes(reading, site, () => 'centred');
  const labels = new Map<string, Unit | undefined>();
  for (const label of labelsIn(part.document.root, false)) {
    const text = textIn(label);
    if (/\p{L}/u.test(text) && !takeLabel?.(part, label)) labels.set(text, addText(reading, site, label));
  }
  const related = await reading.related(part);
  for (const shapes of await reading.readAll(related, 'chartUserShapes'))
    addShapes(reading, { part: shapes });
  const data = related.find(({ type, part }) => type === 'package' && reading.zip.has(part));
  if (data) reading.onWrite((edition) => translateData(reading, edition, data.part, labels));
}

function labelsIn(parent: XmlElement, isText: boolean): XmlElement[] {
  return elementsOf(parent).flatMap((child) => {
    if (parent.local === 'trendline' && child.local === 'name') return child;
    const isValue = ['v', 'pt'].includes(child.local) && elementsOf(child).length === 0;
    return isText && isValue ? child : labelsIn(child, isText || STRINGS.has(child.local));
  });
}

/** A chart takes its labels afresh from its embedded workbook when its data is edited. */
async function translateData(
  { zip }: Reading,
  edition: Edition,
  name: string,
  labels: ReadonlyMap<string, Unit | undefined>,
): Promise<void> {
  if (![...labels.values()].some((unit) => edition.changed(unit))) return;
  const { openXlsx } = await import('../xlsx/open.ts');
  try {
    const bytes = edition.files.get(name) ?? (await zip.read(name, edition.budget));
    const workbook = await openXlsx(bytes, { budget: edition.budget });
    const targets = workbook.units.flatMap(({ id, source, locked }): [string, UnitTarget][] => {
      const text = locked ? undefined : edition.changedText(labels.get(plainText(source)));
      return text ? [[id, { target: [text], state: 'confirmed' }]] : [];
    });
    edition.files.set(name, await workbook.write(new Map(targets), undefined));
  } catch {
    // Data that is damaged, or in another format, stays as the client sent it. The chart shows its own labels.
  }
}
