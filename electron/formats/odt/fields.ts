import type { XmlPart } from '../office/package.ts';
import { addAttribute, addText } from '../office/plain.ts';
import type { Originals, Reading } from '../office/reading.ts';
import type { XmlElement } from '../xml/document.ts';
import { attributeOf, childNamed, elementsOf, findAll, textIn } from '../xml/elements.ts';
import { odfName } from './names.ts';

const PROPERTY = /^text:(?:title|subject|description|keywords|user-defined)$/;
const VARIABLE = /^text:(?:variable-[gs]et|user-field-(?:get|decl))$/;
const REFERENCE = /^text:(?:bookmark|reference|sequence)-ref$/;

/**
 * Fields that show words. Each is a tag in its paragraph, and its text is a unit, which is also written to the
 * document property or variable that the field is filled from.
 */
export async function addFields(reading: Reading, parts: readonly XmlPart[]): Promise<void> {
  const originals: Originals = new Map();
  const properties = new Set<string>();
  // A condition may compare a variable with a text.
  const hasConditions = parts.some(({ document }) => /text:condition=/.test(document.text));
  const isField = (element: XmlElement): boolean =>
    [PROPERTY, REFERENCE, ...(hasConditions ? [] : [VARIABLE])].some((name) => name.test(odfName(element)));

  for (const part of parts) {
    const site = { part, originals, isCopy: true };
    const found = findAll(
      part.document.root,
      (element) => isField(element) || element.local === 'tracked-changes',
    );
    for (const field of found.filter(isField).filter(showsWords)) {
      addAttribute(reading, site, field, 'string-value');
      addText(reading, site, field);
      if (PROPERTY.test(odfName(field))) properties.add(textIn(field));
    }
  }
  const meta = properties.size > 0 && (await reading.read('meta.xml'));
  if (!meta) return;
  for (const property of elementsOf(childNamed(meta.document.root, 'meta') ?? meta.document.root)) {
    if (properties.has(textIn(property))) addText(reading, { part: meta, originals, isCopy: true }, property);
  }
}

function showsWords(field: XmlElement): boolean {
  const isNumber =
    attributeOf(field, 'data-style-name') || (attributeOf(field, 'value-type') ?? 'string') !== 'string';
  return (
    !isNumber &&
    /\p{L}{2}/u.test(attributeOf(field, 'string-value') ?? textIn(field)) &&
    attributeOf(field, 'reference-format') !== 'page'
  );
}
