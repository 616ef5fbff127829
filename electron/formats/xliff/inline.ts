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

/**
 * Markup that is no code. Text that is `deleted` is not shown, and text that is `added` shows with no tag. An
 * `anchor` holds a comment or the like to its text, by enclosing it or with an `anchor-end`.
 */
export type Mark = 'deleted' | 'added' | 'anchor' | 'anchor-end';

export interface InlineRules {
  markOf?(element: XmlElement): Mark | undefined;
  /** What a code has in common with its counterpart, if not its id. */
  identityOf?(element: XmlElement): string | undefined;
  /** Whether white space counts even without `xml:space`. */
  readonly keepsSpace?: boolean;
  /** Whether a target with codes and no text has a say in how the tags are numbered, as stored projects expect. */
  readonly heedsBareCodes?: boolean;
}

const ENCLOSING = new Set(['g', 'pc', 'mrk']);
const BEGINS = new Set(['bx', 'bpt', 'sc', 'sm']);
const ENDS = new Map([
  ['ex', 'bx'],
  ['ept', 'bpt'],
  ['ec', 'sc'],
  ['em', 'sm'],
]);

/** Codes begun inside more than this many others stay standalone. */
const MAX_BEGUN = 50;

/** A line break with indentation after it, which a tool that laid out the XML has added. */
export const LAYOUT = /(?<![ \t\n])[ \t\n]*\n[ \t]+/g;

/** The text and codes in a `source`, a `target`, or a `mrk` or `sub` of one. */
export function readInline(parent: XmlElement, rules: InlineRules): (string | Code)[] {
  const counts = new Map<string, number>();
  const items: (string | Code)[] = [];
  const keyOf = (element: XmlElement): string => {
    const { id, mid, startRef } = element.attributes;
    const name = `${element.local} ${rules.identityOf?.(element) ?? id ?? mid ?? startRef ?? ''}`;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return `${name} ${counts.get(name)}`;
  };

  const accepted = ({ children }: XmlElement): XmlElement['children'] =>
    children.flatMap((child) => {
      if (typeof child === 'string') return child;
      const mark = rules.markOf?.(child);
      return mark === 'deleted' ? [] : mark ? accepted(child) : child;
    });

  const read = (outer: XmlElement): void => {
    const children = accepted(outer);
    const begun: { link: string; at: number }[] = [];
    const isOutermost = outer === parent;
    const preservesSpace = rules.keepsSpace || outer.preservesSpace;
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
      const id = element.attributes.rid ?? element.attributes.startRef ?? element.attributes.id;
      const link = `${ENDS.get(element.local)} ${id}`;
      const depth = ENDS.has(element.local) ? begun.findLastIndex((begin) => begin.link === link) : -1;
      if (depth >= 0) {
        // Codes begun since then overlap this pair, and so stay standalone.
        const [{ at }] = begun.splice(depth);
        const begin = items[at] as Code;
        if (element.local === 'em' && begin.element.attributes.translate === 'no') {
          items.splice(at, Infinity, { ...begin, markup: { start: begin.markup.start, end: element.end } });
        } else {
          items[at] = { ...begin, kind: 'open' };
          items.push({ key: begin.key, kind: 'close', element, markup: element });
        }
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
  return ENCLOSING.has(local) && contentStart < end && !isProtected;
}

/** Numbers the codes of one unit, so that source and target share the numbers of the codes that they share. */
export class Codes {
  readonly #ids = new Map<string, number>();
  readonly #codes = new Map<string, Code>();
  /** Halves of pairs that overlap others or reach beyond the unit, and codes that may not be reordered. */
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
        const isHalf = BEGINS.has(element.local) || ENDS.has(element.local);
        const isFixed = (element.attributes.canReorder ?? 'yes') !== 'yes';
        if (kind === 'standalone' && (isHalf || isFixed)) this.ordered.add(id);
        return { kind, id };
      }),
    );
  }

  /** The numbers of those that enclose text. */
  get pairs(): number[] {
    return [...this.#ids.values()].filter((id) => this.#codes.has(`open${id}`));
  }

  get(tag: Tag): Code {
    return this.#codes.get(tag.kind + tag.id) as Code;
  }
}
