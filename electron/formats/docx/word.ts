import type { XmlElement } from '../xml/document.ts';
import { attributeOf, childNamed, elementsOf, textIn } from '../xml/elements.ts';
import type { XmlWriter } from '../xml/markup.ts';

export const TRANSITIONAL = 'http://schemas.openxmlformats.org/wordprocessingml/2006/main';
const STRICT = 'http://purl.oclc.org/ooxml/wordprocessingml/main';

const CHARACTERS = new Map([
  ['tab', '\t'],
  ['cr', '\n'],
  ['noBreakHyphen', '\u2011'],
]);
const ELEMENTS: Record<string, string> = {
  '\t': 'tab',
  '\n': 'br',
  '\u2011': 'noBreakHyphen',
  '\u00ad': 'softHyphen',
};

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

/** Whether it goes when tracked changes are accepted: a deletion, or a deleted table row. */
export function isDeleted(element: XmlElement): boolean {
  return (
    isDeletion(element) || (wordName(element) === 'tr' && !!childNamed(childNamed(element, 'trPr'), 'del'))
  );
}

/** Whether the paragraph's end is a tracked deletion, so that it runs on into the next. */
export function hasDeletedEnd(paragraph: XmlElement): boolean {
  const mark = childNamed(childNamed(paragraph, 'pPr'), 'rPr');
  return mark !== undefined && elementsOf(mark).some(isDeletion);
}

/** The characters that a child of a run stands for, if it is text. */
export function textOf(element: XmlElement): string | undefined {
  const name = wordName(element);
  if (name === 'br') {
    const isPlain = (attributeOf(element, 'type') ?? 'textWrapping') === 'textWrapping';
    return isPlain && (attributeOf(element, 'clear') ?? 'none') === 'none' ? '\n' : undefined;
  }
  if (name !== 't') return CHARACTERS.get(name);
  const text = textIn(element).replace(/[\r\n]/g, ' ');
  return element.preservesSpace ? text : text.replace(/^[ \t]+|(?<![ \t])[ \t]+$/g, '');
}

/** The children of a run that has this text. */
export function runContent(text: string, prefix: string, xml: XmlWriter): string {
  return text
    .replace(/\r\n?/g, '\n')
    .split(/([\t\n\u2011\u00ad])/)
    .map((part, index) => {
      if (index % 2 === 1) return `<${prefix}${ELEMENTS[part]}/>`;
      return part && `<${prefix}t xml:space="preserve">${xml.text(part)}</${prefix}t>`;
    })
    .join('');
}
