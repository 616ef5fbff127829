import { isDeclaration, type Extent, type XmlElement } from './document.ts';

export function elementsOf(parent: XmlElement): XmlElement[] {
  return parent.children.filter((child) => typeof child !== 'string');
}

/** The children with this local name, in their parent's namespace. */
export function childrenNamed(parent: XmlElement, local: string): XmlElement[] {
  return elementsOf(parent).filter((child) => child.local === local && child.namespace === parent.namespace);
}

export function childNamed(parent: XmlElement | undefined, local: string): XmlElement | undefined {
  return parent?.children.find(
    (child): child is XmlElement =>
      typeof child !== 'string' && child.local === local && child.namespace === parent.namespace,
  );
}

/** The outermost descendants that pass the test. */
export function findAll(parent: XmlElement, test: (element: XmlElement) => boolean): XmlElement[] {
  const found: XmlElement[] = [];
  const visit = (child: XmlElement | string): void => {
    if (typeof child === 'string') return;
    if (test(child)) found.push(child);
    else child.children.forEach(visit);
  };
  parent.children.forEach(visit);
  return found;
}

export function textIn(element: XmlElement): string {
  return element.children.map((child) => (typeof child === 'string' ? child : textIn(child))).join('');
}

/** The name of the attribute that has this local name, whatever its prefix. */
export function attributeName(element: XmlElement, local: string): string | undefined {
  return Object.keys(element.attributes).find((name) => name === local || name.endsWith(`:${local}`));
}

export function attributeOf(element: XmlElement, local: string): string | undefined {
  const name = attributeName(element, local);
  return name && element.attributes[name];
}

/** With its colon, or empty. */
export function prefixOf(element: XmlElement): string {
  return element.name.slice(0, -element.local.length);
}

export function declarationsOf(element: XmlElement): Record<string, string> {
  return Object.fromEntries(Object.entries(element.attributes).filter(([name]) => isDeclaration(name)));
}

export function startTagOf(element: XmlElement): Extent {
  return { start: element.start, end: element.contentStart };
}

export function contentOf(element: XmlElement): Extent {
  return { start: element.contentStart, end: element.contentEnd };
}

export function endTagOf(element: XmlElement): Extent {
  return { start: element.contentEnd, end: element.end };
}

/** Reads an attribute of XML Schema's boolean type. */
export function isTrue(value: string | undefined): boolean {
  return value === '1' || value === 'true';
}
