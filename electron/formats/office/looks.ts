import { isDeclaration, type XmlElement } from '../xml/document.ts';
import { elementsOf } from '../xml/elements.ts';
import type { Content, Text } from './content.ts';

/** What sets a text's look apart, in any order. Revision ids, proofing marks and language do not. */
export type Properties<T extends Text> = (text: T) => string[];

/** One formatting, a text that has it, and how many visible characters do. */
export interface Look<T extends Text> {
  readonly properties: readonly string[];
  readonly model: T;
  length: number;
}

/** The look of each text node. Nodes that look alike share one. */
export function looksOf<T extends Text>(
  nodes: readonly Content<T>[],
  propertiesOf: Properties<T>,
): (Look<T> | undefined)[] {
  const looks = new Map<string, Look<T>>();
  return nodes.map((node) => {
    if (node.kind !== 'text') return undefined;
    const properties = propertiesOf(node).sort();
    const key = properties.join();
    const look = looks.get(key) ?? { properties, model: node, length: 0 };
    looks.set(key, look);
    look.length += node.text.trim().length;
    return look;
  });
}

/** The look that needs no tag: the commonest, or a plainer one that the commonest only adds to. */
export function baseLook<T extends Text>(looks: readonly (Look<T> | undefined)[]): Look<T> | undefined {
  const byLength = [...new Set(looks)]
    .filter((look) => look !== undefined)
    .sort((a, b) => b.length - a.length);
  const [commonest] = byLength;
  const common = new Set(commonest?.properties);
  const plainer = byLength.filter(
    ({ length, properties }) => length > 0 && properties.every((property) => common.has(property)),
  );
  return plainer.sort((a, b) => a.properties.length - b.properties.length)[0] ?? commonest;
}

/** A property element as text, which is the same however its attributes are ordered. */
export function describe(property: XmlElement, isUnseen: (name: string, value: string) => boolean): string {
  const attributes = Object.entries(property.attributes)
    .filter(([name, value]) => !isDeclaration(name) && !isUnseen(name, value))
    .map(([name, value]) => `${name}=${value}`);
  const children = elementsOf(property).map((child) => describe(child, isUnseen));
  return `${property.local}(${[...attributes.sort(), ...children].join()})`;
}
