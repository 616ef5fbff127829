import type { Unit } from '../filter.ts';
import type { Text } from '../office/content.ts';
import type { PartEditor } from '../office/editor.ts';
import { describe } from '../office/looks.ts';
import type { Reading, Site } from '../office/reading.ts';
import { tagContent, writeTagged } from '../office/tagged.ts';
import { plainText, sameSegment } from '../segment.ts';
import type { XmlElement } from '../xml/document.ts';
import { childNamed, childrenNamed, elementsOf, prefixOf, textIn } from '../xml/elements.ts';
import { escapeText, runsOf, unescapeText, withinLimit } from './text.ts';

interface CellText extends Text {
  readonly properties?: XmlElement;
}

/** These follow the language of the text. */
const UNSEEN = new Set(['charset', 'family']);
const MAX_CELL = 32_767;

/** A cell's font calls it `name`, and a run's `rFont`. */
const runName = (local: string): string => (local === 'name' ? 'rFont' : local);

/** The font of each cell style, which text has that is not formatted otherwise. */
export function cellFonts(styles: XmlElement | undefined): (XmlElement | undefined)[] {
  const list = (local: string): XmlElement[] => {
    const parent = childNamed(styles, local);
    return parent ? elementsOf(parent) : [];
  };
  const fonts = list('fonts');
  return list('cellXfs').map(({ attributes }) => fonts.at(Number(attributes.fontId ?? 0)));
}

export function textElement(editor: PartEditor, prefix: string, text: string): string {
  return `<${prefix}t xml:space="preserve">${editor.xml.text(escapeText(text))}</${prefix}t>`;
}

/** A shared or inline string, a cell's value or a comment. Nothing if it has no letter, as a number kept as text. */
export function addString(
  reading: Reading,
  site: Site,
  element: XmlElement,
  font?: XmlElement,
  detailsOf?: (text: string) => Pick<Unit, 'locked' | 'note'> | undefined,
): Unit | undefined {
  const isValue = element.local === 'v';
  const runs = isValue ? [{ text: unescapeText(textIn(element)) }] : runsOf(element);
  const texts = runs.map((run): CellText => ({ kind: 'text', ...run }));
  const text = texts.map(({ text }) => text).join('');
  const tagged = /\p{L}/u.test(text) && tagContent(texts, ({ properties }) => lookOf(properties ?? font));
  if (!tagged) return undefined;

  const prefix = prefixOf(element);
  const writeRun = (editor: PartEditor, text: string, { properties }: CellText, isFirst: boolean): string => {
    // Only the first run takes the cell's font by itself.
    const head = properties
      ? editor.render([properties])
      : font && !isFirst
        ? asRunFont(editor, prefix, font)
        : '';
    return `<${prefix}r>${head}${textElement(editor, prefix, text)}</${prefix}r>`;
  };
  const { source } = tagged.tags;
  const isRich = texts.some(({ properties }) => properties);
  return reading.add(
    site,
    element.index,
    source,
    (editor, target) => {
      if (sameSegment(target, source)) return;
      const text = withinLimit(plainText(target), MAX_CELL, 'a cell');
      if (isValue) return editor.setText(element, escapeText(text));
      editor.replace(element, () => {
        let count = 0;
        const content = writeTagged(editor, tagged, target, (text, model) =>
          isRich
            ? writeRun(editor, text, model as CellText, count++ === 0)
            : textElement(editor, prefix, text),
        );
        return editor.xml.element(element, content + editor.render(childrenNamed(element, 'phoneticPr')));
      });
    },
    detailsOf?.(text),
  );
}

function lookOf(properties: XmlElement | undefined): string[] {
  return (properties ? elementsOf(properties) : [])
    .filter(({ local }) => !UNSEEN.has(local))
    .map((property) =>
      describe({ ...property, local: runName(property.local) }, (_, value) => value === 'true'),
    );
}

function asRunFont(editor: PartEditor, prefix: string, font: XmlElement): string {
  const properties = elementsOf(font).map(
    ({ local, attributes }) => `<${prefix}${runName(local)}${editor.xml.attributes(attributes)}/>`,
  );
  return `<${prefix}rPr>${properties.join('')}</${prefix}rPr>`;
}
