import { segmentOf, type Segment, type Tag } from '../segment.ts';
import { textOf, type TmxNode } from './tmx-tree.ts';
import { trimmed } from './unit.ts';

/** A standalone tag, or one end of a pair. Both ends have the element that begins the pair. */
interface Code {
  readonly kind: Tag['kind'];
  readonly element: TmxNode;
}

/** What these hold is the original file's own markup, and not text. */
const NATIVE = new Set(['bpt', 'ept', 'it', 'ph', 'ut']);
/** Codes begun inside more than this many others stay standalone. */
const MAX_BEGUN = 50;

function readItems(parent: TmxNode, items: (string | Code)[] = []): (string | Code)[] {
  const begun: { element: TmxNode; at: number }[] = [];
  for (const element of parent.children) {
    if (typeof element === 'string') items.push(element);
    else if (!NATIVE.has(element.local) && element.children.length > 0) {
      items.push({ kind: 'open', element });
      readItems(element, items).push({ kind: 'close', element });
    } else {
      const { local, attributes } = element;
      const depth =
        local === 'ept' ? begun.findLastIndex((begin) => begin.element.attributes.i === attributes.i) : -1;
      if (local === 'bpt' && begun.length < MAX_BEGUN) begun.push({ element, at: items.length });
      // Codes begun since this pair's beginning overlap it, and so stay standalone.
      const begin = depth < 0 ? undefined : begun.splice(depth)[0];
      if (begin) items[begin.at] = { kind: 'open', element: begin.element };
      items.push(begin ? { kind: 'close', element: begin.element } : { kind: 'standalone', element });
    }
  }
  return items;
}

const unlinked = ({ attributes }: TmxNode, likeness: string): string | undefined =>
  attributes.x === undefined ? likeness : undefined;

/** What makes a target's code the counterpart of a source's, surest first. TMX says `x`, which many tools omit. */
const LIKENESSES: ((element: TmxNode) => string | undefined)[] = [
  ({ attributes }) => attributes.x,
  (element) =>
    `${element.attributes.type} ${element.attributes.i} ${NATIVE.has(element.local) && textOf(element)}`,
  (element) => `${element.attributes.type} ${NATIVE.has(element.local) && textOf(element)}`,
  (element) => unlinked(element, element.attributes.i ?? ''),
  (element) => unlinked(element, ''),
];

function numberCodes(source: readonly Code[], target: readonly Code[]): Map<TmxNode, number> {
  const ids = new Map(source.map(({ element }, index) => [element, index + 1]));
  const free = new Set(source);
  for (const likeness of LIKENESSES) {
    if (free.size === 0) break;
    const keyOf = ({ kind, element }: Code): string | undefined => {
      const key = likeness(element);
      return key === undefined ? key : `${kind} ${element.local} ${key}`;
    };
    const alike = Map.groupBy([...free].reverse(), keyOf);
    alike.delete(undefined);
    for (const code of target) {
      const counterpart = ids.has(code.element) ? undefined : alike.get(keyOf(code))?.pop();
      if (!counterpart) continue;
      free.delete(counterpart);
      ids.set(code.element, ids.get(counterpart.element) as number);
    }
  }
  let last = source.length;
  for (const { element } of target) if (!ids.has(element)) ids.set(element, ++last);
  return ids;
}

/** The segments in a source's and a target's `seg`. */
export function readSegments(source: TmxNode, target: TmxNode): Segment[] {
  const isPlain = ({ children }: TmxNode): boolean =>
    children.length === 1 && typeof children[0] === 'string';
  if (isPlain(source) && isPlain(target)) return [[textOf(source).trim()], [textOf(target).trim()]];
  const sides = [readItems(source), readItems(target)];
  const [ours, theirs] = sides.map((items) =>
    items.filter((item): item is Code => typeof item !== 'string' && item.kind !== 'close'),
  );
  const ids = numberCodes(ours, theirs);
  return sides.map((items) =>
    trimmed(
      segmentOf(
        items.map((item) =>
          typeof item === 'string' ? item : { kind: item.kind, id: ids.get(item.element) as number },
        ),
      ),
    ),
  );
}
