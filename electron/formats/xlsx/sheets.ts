import type { Relationship } from '../relationships.ts';
import type { XmlElement } from '../xml/document.ts';
import { attributeOf, childNamed, childrenNamed } from '../xml/elements.ts';
import { unescapeText } from './text.ts';

export interface SheetEntry {
  readonly element: XmlElement;
  readonly name: string;
  readonly part: string;
}

/** In the order of their tabs. `related` are the workbook part's relationships. */
export function sheetsOf(workbook: XmlElement, related: readonly Relationship[]): SheetEntry[] {
  const parts = new Map(related.map(({ id, part }) => [id, part]));
  return childrenNamed(childNamed(workbook, 'sheets') ?? workbook, 'sheet').flatMap((element) => {
    const part = parts.get(attributeOf(element, 'id') ?? '');
    return part ? { element, name: unescapeText(element.attributes.name ?? ''), part } : [];
  });
}

/** The column of an address such as `C7`, counted from 0. */
export function columnOf(address: string): number {
  const letters = address.toUpperCase().match(/[A-Z]+/)?.[0] ?? 'A';
  return [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}
