import type { XmlElement } from '../xml/document.ts';
import { attributeOf } from '../xml/elements.ts';

const TRANSITIONAL = 'http://schemas.openxmlformats.org/wordprocessingml/2006/main';
const STRICT = 'http://purl.oclc.org/ooxml/wordprocessingml/main';

/** The local name of a WordprocessingML element. Empty for any other element. */
export function wordName({ namespace, local }: XmlElement): string {
  return namespace === TRANSITIONAL || namespace === STRICT ? local : '';
}

/** Whether it holds content that goes when tracked changes are accepted. */
export function isDeletion(element: XmlElement): boolean {
  return ['del', 'moveFrom'].includes(wordName(element));
}

/** Whether a property such as `w:b` is there and not switched off. */
export function isOn(property: XmlElement | undefined): boolean {
  return property !== undefined && !['0', 'false', 'off'].includes(attributeOf(property, 'val') ?? '');
}
