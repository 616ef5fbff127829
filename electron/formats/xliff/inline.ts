import { segmentOf, type Run, type Segment, type Tag } from '../segment.ts';
import type { Extent, XmlElement } from '../xml/document.ts';
import { endTagOf, startTagOf } from '../xml/elements.ts';

/** A standalone tag, or one end of a pair. */
interface Code {
  /** The same for a code in the source and its counterpart in the target. */
  readonly key: string;
  readonly kind: Tag['kind'];
  readonly element: XmlElement;
  readonly markup: Extent;
}

const BEGINS = new Set(['bx', 'bpt']);
const ENDS = new Map([
  ['ex', 'bx'],
  ['ept', 'bpt'],
]);

/** Codes begun inside more than this many others stay standalone. */
const MAX_BEGUN = 50;

/** A line break with indentation after it, which a tool that laid out the XML has added. */
export const LAYOUT = /(?<![ \t\n])[ \t\n]*\n[ \t]+/g;

/** The text and codes in a `source`, a `target`, or a `mrk` or `sub` of one. */
export function readInline(parent: XmlElement): (string | Code)[] {
  const counts = new Map<string, number>();
  const items: (string | Code)[] = [];
  const keyOf = ({ local, attributes }: XmlElement): string => {
    const name = `${local} ${attributes.id ?? attributes.mid ?? ''}`;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return `${name} ${counts.get(name)}`;
  };

  const read = ({ children, preservesSpace }: XmlElement): void => {
    const begun: { link: string; at: number }[] = [];
    const isOutermost = children === parent.children;
    for (const [index, element] of children.entries()) {
      if (typeof element === 'string') {
        const [isFirst, isLast] = [0, children.length - 1].map((edge) => isOutermost && index === edge);
        items.push(preservesSpace ? element : unwrap(element, isFirst, isLast));
        continue;
      }
      const key = keyOf(element);
      if (enclosesText(element)) {
        items.push({ key, kind: 'open', element, markup: startTagOf(element) });
        read(element);
        items.push({ key, kind: 'close', element, markup: endTagOf(element) });
        continue;
      }
      const id = element.attributes.rid ?? element.attributes.id;
      const link = `${ENDS.get(element.local)} ${id}`;
      const depth = ENDS.has(element.local) ? begun.findLastIndex((begin) => begin.link === link) : -1;
      if (depth >= 0) {
        // Codes begun since then overlap this pair, and so stay standalone.
        const [{ at }] = begun.splice(depth);
        const open = (items[at] = { ...(items[at] as Code), kind: 'open' as const });
        items.push({ key: open.key, kind: 'close', element, markup: element });
        continue;
      }
      if (BEGINS.has(element.local) && begun.length < MAX_BEGUN) {
        begun.push({ link: `${element.local} ${id}`, at: items.length });
      }
      items.push({ key, kind: 'standalone', element, markup: element });
    }
  };
  read(parent);
  return items;
}

function unwrap(text: string, isFirst: boolean, isLast: boolean): string {
  return text.replace(LAYOUT, (layout, at: number) =>
    (isFirst && at === 0) || (isLast && at + layout.length === text.length) ? '' : ' ',
  );
}

function enclosesText({ local, attributes, contentStart, end }: XmlElement): boolean {
  const isProtected = attributes.mtype === 'protected' || attributes.translate === 'no';
  return (local === 'g' || local === 'mrk') && contentStart < end && !isProtected;
}

/** Numbers the codes of one unit, so that source and target share the numbers of the codes that they share. */
export class Codes {
  readonly #ids = new Map<string, number>();
  readonly #codes = new Map<string, Code>();
  /** Halves of pairs that overlap others or reach beyond the unit. */
  readonly ordered = new Set<number>();

  /** Where a code is in both, the one added last gives the markup. */
  add(items: readonly (string | Code)[]): Segment {
    return segmentOf(
      items.map((item): Run => {
        if (typeof item === 'string') return item;
        const { kind, element } = item;
        const key = `${item.key} ${kind === 'standalone'}`;
        const id = this.#ids.get(key) ?? this.#ids.size + 1;
        this.#ids.set(key, id);
        this.#codes.set(kind + id, item);
        if (kind === 'standalone' && (BEGINS.has(element.local) || ENDS.has(element.local)))
          this.ordered.add(id);
        return { kind, id };
      }),
    );
  }

  get(tag: Tag): Code {
    return this.#codes.get(tag.kind + tag.id) as Code;
  }
}
