import { plainText } from '../segment.ts';
import { readSegments } from './tmx-inline.ts';
import { parseUnit, textOf, type TmxNode } from './tmx-tree.ts';
import type { MemoryUnit, Property } from './unit.ts';

export const CONTEXT_PROPERTIES = { previous: 'x-context-pre', next: 'x-context-post' };

/** TMX has no place for context. These are the properties of memoQ and MateCat, OmegaT, Phrase and Trados. */
const CONTEXTS = new Map<string, 'previous' | 'next'>([
  [CONTEXT_PROPERTIES.previous, 'previous'],
  [CONTEXT_PROPERTIES.next, 'next'],
  ['prev', 'previous'],
  ['next', 'next'],
  ['context_prev', 'previous'],
  ['context_next', 'next'],
  ['x-ContextContent', 'previous'],
]);

const DATE = /^(\d{4})-?(\d\d)-?(\d\d)[T ](\d\d):?(\d\d):?(\d\d)Z?$/;

/** TMX writes `20020523T091200Z`; some tools write the same with dashes and colons. */
export function timeOf(date: string | undefined): number | undefined {
  if (!date) return undefined;
  const parts = DATE.exec(date);
  const time = parts
    ? Date.UTC(+parts[1], +parts[2] - 1, +parts[3], +parts[4], +parts[5], +parts[6])
    : Date.parse(date);
  return Number.isNaN(time) ? undefined : time;
}

function contextIn(name: string, value: string): string | undefined {
  // Trados follows the source with the target, after bars; memoQ quotes a whole <seg>.
  if (name === 'x-ContextContent') return value.split(' | ')[0].trim() || undefined;
  if (!value.startsWith('<seg>')) return value.trim() || undefined;
  try {
    const seg = parseUnit(value, 1);
    return plainText(readSegments(seg, seg)[0]).trim() || undefined;
  } catch {
    return undefined;
  }
}

/**
 * The two sides with what their `tu` and `tuv` say of them. Context is text in one language, so that of the `tu`
 * counts only if the source is its `first` variant.
 */
export function readDetails(
  { source, target, segs }: MemoryUnit,
  unit: TmxNode,
  ours: TmxNode,
  theirs: TmxNode,
  first: boolean,
): MemoryUnit {
  let notes: string[] | undefined;
  let properties: Property[] | undefined;
  const context: { previous?: string; next?: string } = {};
  for (const holder of [unit, ours, theirs]) {
    for (const child of holder.children) {
      if (typeof child === 'string' || (child.local !== 'note' && child.local !== 'prop')) continue;
      const [name, value] = [child.attributes.type ?? '', textOf(child)];
      const side = CONTEXTS.get(name);
      if (child.local === 'note') (notes ??= []).push(value);
      else if (!side) (properties ??= []).push([name, value]);
      else if (holder === ours || (holder === unit && first)) context[side] ??= contextIn(name, value);
    }
  }
  const stated = (name: string): string | undefined =>
    theirs.attributes[name] || unit.attributes[name] || undefined;
  const creator = stated('creationid');
  const author = stated('changeid') ?? creator;
  return {
    source,
    target,
    author,
    creator: creator === author ? undefined : creator,
    created: timeOf(stated('creationdate')),
    changed: timeOf(stated('changedate')),
    notes,
    properties,
    previous: context.previous,
    next: context.next,
    tuid: unit.attributes.tuid,
    segs,
  };
}
