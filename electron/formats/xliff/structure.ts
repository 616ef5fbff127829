import type { XmlElement } from '../xml/document.ts';
import { childNamed, childrenNamed, elementsOf, textIn } from '../xml/elements.ts';

/** A `trans-unit` or `unit`, with what it inherits. */
export interface Placed {
  readonly element: XmlElement;
  /** Its file's number and its own id. */
  readonly id: string;
  readonly locked: boolean;
  readonly notes: readonly string[];
}

const UNITS = new Set(['trans-unit', 'unit']);
const GROUPS = new Set(['body', 'group', 'bin-unit']);

/** The units of a `file`, each with its own notes and those of the nearest group that has any. */
export function unitsOf(file: XmlElement, number: number): Placed[] {
  const unique = uniqueNames();
  const read = (element: XmlElement, outerLocked: boolean, outerNotes: string[]): Placed[] => {
    const { translate, id = '' } = element.attributes;
    const locked = translate ? translate === 'no' : outerLocked;
    const own = notesIn(childrenNamed(childNamed(element, 'notes') ?? element, 'note'));
    if (UNITS.has(element.local))
      return [{ element, id: `${number}/${unique(id)}`, locked, notes: [...outerNotes, ...own] }];
    return elementsOf(element)
      .filter(
        ({ namespace, local }) => namespace === element.namespace && (UNITS.has(local) || GROUPS.has(local)),
      )
      .flatMap((child) => read(child, locked, own.length > 0 ? own : outerNotes));
  };
  return read(file, false, []);
}

export function notesIn(elements: readonly XmlElement[]): string[] {
  return elements.map((note) => textIn(note).trim()).filter((note) => note !== '');
}

/** Gives each name back, with a count added to those that it has seen before. */
export function uniqueNames(): (name: string) => string {
  const counts = new Map<string, number>();
  return (name) => {
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    const escaped = name.replace(/[%~#]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
    return count === 1 ? escaped : `${escaped}~${count}`;
  };
}

/** All the elements inside it, in document order. */
export function descendantsOf(parent: XmlElement | undefined): XmlElement[] {
  return parent ? elementsOf(parent).flatMap((child) => [child, ...descendantsOf(child)]) : [];
}

/** The prefix, with its colon, that the root gives a namespace. */
export function prefixFor(root: XmlElement, namespace: string): string | undefined {
  const declaration = Object.entries(root.attributes).find(
    ([name, value]) => name.startsWith('xmlns:') && value === namespace,
  );
  return declaration && `${declaration[0].slice('xmlns:'.length)}:`;
}
