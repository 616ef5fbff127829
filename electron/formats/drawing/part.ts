import { addAttribute } from '../office/plain.ts';
import type { Reading, Site } from '../office/reading.ts';
import type { XmlElement } from '../xml/document.ts';
import { childNamed, elementsOf, isTrue } from '../xml/elements.ts';
import { addDrawingParagraph, type StyleLists } from './paragraph.ts';

const TRANSITIONAL = 'http://schemas.openxmlformats.org/drawingml/2006/main';
const STRICT = 'http://purl.oclc.org/ooxml/drawingml/main';

/** The local name of an element of DrawingML's core. Empty for any other element. */
export function drawingName({ namespace, local }: XmlElement): string {
  return namespace === TRANSITIONAL || namespace === STRICT ? local : '';
}

/** The site of what is in the element. A drawing's copy for older programs is translated with the drawing. */
export function enterDrawing<Scope extends Site>(element: XmlElement, scope: Scope): Scope {
  if (element.local === 'Fallback') return { ...scope, isCopy: true };
  const isDrawing = element.local === 'AlternateContent' || element.local === 'drawing';
  return isDrawing && !scope.originals ? { ...scope, originals: new Map() } : scope;
}

/** The style lists that a shape's text inherits, or nothing if that text is never shown. */
export type Inheritance = (shape: XmlElement) => StyleLists | undefined;

/** The text, alternative texts and link tips of the shapes and tables in a part. */
export function addShapes(reading: Reading, site: Site, inherit: Inheritance = () => []): void {
  const tips: Site = { part: site.part, originals: new Map(), isCopy: true };
  const visit = (element: XmlElement, outer: Site, outerLists: StyleLists | undefined): void => {
    const scope = enterDrawing(element, outer);
    let lists = element.local === 'sp' ? inherit(element) : outerLists;
    const name = drawingName(element);
    if (name === 'p' && lists) addDrawingParagraph(reading, scope, element, lists);
    if (name === 'hlinkClick') addAttribute(reading, tips, element, 'tooltip');
    if (name === 'tbl') turnTable(reading, scope, element);
    if (element.local === 'cNvPr')
      for (const local of ['title', 'descr']) addAttribute(reading, scope, element, local);
    for (const child of elementsOf(element)) {
      if (drawingName(child) === 'lstStyle' && typeof lists === 'object') lists = [child, ...lists];
      else visit(child, scope, lists);
    }
  };
  const { root } = site.part.document;
  visit(root, site, inherit(root));
}

function turnTable(reading: Reading, { part }: Site, table: XmlElement): void {
  const properties = childNamed(table, 'tblPr');
  reading.onWrite((edition) => {
    if (!properties || edition.isRightToLeft !== !isTrue(properties.attributes.rtl)) return;
    edition.editor(part).amend(properties, { attributes: { rtl: edition.isRightToLeft ? '1' : '0' } });
  });
}
