import type { Edition } from '../office/edition.ts';
import type { XmlPart } from '../office/package.ts';
import { childNamed, childrenNamed, prefixOf } from '../xml/elements.ts';
import type { Grid } from './cells.ts';
import { columnOf } from './sheets.ts';
import { textElement } from './strings.ts';
import { escapeText, unescapeText, uniqueName, withinLimit } from './text.ts';

export interface Table {
  readonly part: XmlPart;
  readonly sheet: XmlPart;
  readonly grid: Grid;
}

const MAX_NAME = 255;

/**
 * Names each column as its header cell now reads, for Excel takes a table for damaged if they differ or if two
 * are the same. Returns the new names by the old in lower case.
 */
export function renameColumns(edition: Edition, { part, sheet, grid }: Table): Map<string, string> {
  const { root } = part.document;
  const { ref = '', headerRowCount } = root.attributes;
  const header = headerRowCount === '0' ? undefined : grid.get(Number(ref.match(/\d+/)?.[0]));
  const columns = childrenNamed(childNamed(root, 'tableColumns') ?? root, 'tableColumn').map(
    (element, index) => {
      const cell = header?.get(columnOf(ref) + index);
      const old = unescapeText(element.attributes.name ?? '');
      return { element, old: old.toLowerCase(), cell: cell?.element, text: edition.changedText(cell?.unit) };
    },
  );
  const taken = new Set(['', ...columns.flatMap(({ old, text }) => (text === undefined ? old : []))]);
  const names = new Map<string, string>();
  for (const { element, old, cell, text } of columns) {
    if (text === undefined || !cell) continue;
    const name = uniqueName(withinLimit(text, MAX_NAME, 'the heading of a table column'), taken, MAX_NAME);
    names.set(old, name);
    const escaped = escapeText(name).replaceAll('\n', '_x000a_').replaceAll('\t', '_x0009_');
    edition.editor(part).amend(element, { attributes: { name: escaped } });
    if (name === text) continue;
    const editor = edition.editor(sheet);
    const prefix = prefixOf(cell);
    const string = `<${prefix}is>${textElement(editor, prefix, name)}</${prefix}is>`;
    editor.replace(cell, () => editor.xml.element(cell, string, { t: 'inlineStr' }));
  }
  return names;
}
