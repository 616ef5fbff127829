import type { Segment } from '../segment.ts';
import { parseXml, xmlBudget, type XmlElement } from '../xml/document.ts';
import { childNamed, elementsOf, textIn } from '../xml/elements.ts';
import { readSegments } from './tmx-inline.ts';
import type { TmxNode } from './tmx-tree.ts';
import { MAX_UNIT_CHARACTERS, TOO_LONG } from './unit.ts';

const PAIRED = new Map([
  ['Start', 'bpt'],
  ['End', 'ept'],
]);

function inlineOf(element: XmlElement): TmxNode | string {
  const field = (name: string): string | undefined => {
    const child = childNamed(element, name);
    return child && textIn(child);
  };
  if (element.local !== 'Tag') return field('Value') ?? '';
  const alignment = field('AlignmentAnchor');
  return {
    local: PAIRED.get(field('Type') ?? '') ?? 'ph',
    attributes: { i: field('Anchor'), x: alignment === '0' ? undefined : alignment },
    children: [field('TagID') ?? ''],
  };
}

function segOf(xml: unknown): TmxNode {
  if (typeof xml !== 'string') throw new Error('Its text is stored in a form that Tulka does not read.');
  if (xml.length > MAX_UNIT_CHARACTERS) throw new Error(TOO_LONG);
  const elements = childNamed(parseXml(xml, xmlBudget()), 'Elements');
  return { local: 'seg', attributes: {}, children: elements ? elementsOf(elements).map(inlineOf) : [] };
}

/** The segments in two cells of a Trados memory. Its tags are TMX's under other names. */
export function readTradosSegments(source: unknown, target: unknown): Segment[] {
  return readSegments(segOf(source), segOf(target));
}
