import { repairTags } from './repair-tags.ts';
import { isPair, sameSegment, tagsOf, type Run, type Segment, type Tag } from './segment.ts';

/** A unit as the translator sees it. A filter's own tags, one for each piece of markup, are the "raw" ones. */
export interface TidyUnit {
  readonly source: Segment;
  readonly target: Segment | undefined;
  /** Any target in raw tags, repaired so that the file can hold it. */
  expand(target: Segment): Segment;
}

interface TidyOptions {
  /** A target that the file has. It is well nested, and may have raw tags that the source lacks. */
  readonly target?: Segment;
  /** Standalone tags that nobody sees, and which stay where they are if at an edge. */
  readonly invisible?: ReadonlySet<number>;
  /** Standalone tags that must keep their order, such as the two ends of a range. */
  readonly ordered?: ReadonlySet<number>;
}

/** Raw tags that show as one. The groups at both ends of a pair have the same `pair`. */
interface Group {
  readonly kind: Tag['kind'];
  readonly raw: Tag[];
  readonly pair?: number;
}

interface Layout {
  readonly prefix: Segment;
  readonly items: readonly (string | Group)[];
  readonly suffix: Segment;
}

/**
 * Hides pairs around a whole unit, shows adjacent tags as one, and numbers what is left from 1. If the file's
 * own target has split up tags that the source has side by side, every tag is shown on its own.
 */
export function tidyTags(raw: Segment, options: TidyOptions = {}): TidyUnit {
  const layout = merge(raw, options.invisible);
  return number(raw, layout, options) ?? (number(raw, unmerged(raw), options) as TidyUnit);
}

function unmerged(raw: Segment): Layout {
  const items = raw.map((run) =>
    typeof run === 'string' ? run : { kind: run.kind, raw: [run], pair: run.id },
  );
  return { prefix: [], items, suffix: [] };
}

function merge(raw: Segment, invisible: ReadonlySet<number> | undefined): Layout {
  const isInvisible = (run: Run | undefined): boolean => typeof run === 'object' && !!invisible?.has(run.id);
  let start = 0;
  let end = raw.length;
  for (;;) {
    while (start < end && isInvisible(raw[start])) start++;
    while (start < end && isInvisible(raw[end - 1])) end--;
    if (start === end || !isPair(raw[start], raw[end - 1])) break;
    start++;
    end--;
  }
  const items = group(raw.slice(start, end));
  const [first, last] = [items[0], items.at(-1)];
  if (
    typeof first === 'object' &&
    typeof last === 'object' &&
    first.kind === 'open' &&
    first.pair === last.pair
  ) {
    start += first.raw.length;
    end -= last.raw.length;
    return { prefix: raw.slice(0, start), items: items.slice(1, -1), suffix: raw.slice(end) };
  }
  return { prefix: raw.slice(0, start), items, suffix: raw.slice(end) };
}

function group(raw: Segment): (string | Group)[] {
  const items: (string | Group)[] = [];
  const absorbed = new Set<string | Group>();
  /** Where each pair opens in `items`. */
  const opens = new Map<number | undefined, number>();
  const lastGroup = (): Group | undefined => {
    const last = items.at(-1);
    return typeof last === 'object' ? last : undefined;
  };
  const takeStandalone = (): Tag[] => (lastGroup()?.kind === 'standalone' ? (items.pop() as Group).raw : []);
  const addStandalone = (tags: Tag[]): void => {
    if (!lastGroup()) items.push({ kind: 'standalone', raw: [] });
    for (const tag of tags) lastGroup()?.raw.push(tag);
  };

  for (const run of raw) {
    if (typeof run === 'string') items.push(run);
    else if (run.kind === 'standalone') addStandalone([run]);
    else if (run.kind === 'open') {
      const tags = takeStandalone();
      tags.push(run);
      opens.set(run.id, items.push({ kind: 'open', raw: tags, pair: run.id }) - 1);
    } else {
      const at = opens.get(run.id) as number;
      const last = lastGroup();
      if (at === items.length - 1) {
        const tags = (items.pop() as Group).raw;
        tags.push(run);
        if (lastGroup()) addStandalone(tags);
        else items.push({ kind: 'standalone', raw: tags });
      } else if (last?.kind === 'close' && opens.get(last.pair) === at + 1) {
        const [outer, inner] = [items[at], items[at + 1]] as Group[];
        items[at] = { ...outer, raw: outer.raw.concat(inner.raw) };
        absorbed.add(inner);
        items[items.length - 1] = { kind: 'close', raw: [...last.raw, run], pair: run.id };
      } else items.push({ kind: 'close', raw: [...takeStandalone(), run], pair: run.id });
    }
  }
  return items.filter((item) => !absorbed.has(item));
}

const keyOf = (tag: Tag): string => tag.kind + tag.id;

/** Without a group's standalone tags and empty pairs. */
function enclosing(tags: readonly Tag[]): Tag[] {
  const ends = Map.groupBy(tags, ({ id }) => id);
  return tags.filter(({ kind, id }) => kind !== 'standalone' && ends.get(id)?.length === 1);
}

/** Nothing if the file's target does not keep the layout's groups whole. */
function number(raw: Segment, { prefix, items, suffix }: Layout, options: TidyOptions): TidyUnit | undefined {
  const numbers = new Map<number, number>();
  const rawOf = new Map<string, Tag[]>();
  const shownOf = new Map<string, Tag>();
  const show = ({ kind, raw, pair }: Group): Tag => {
    const identity = pair ?? raw[0].id;
    const tag = { kind, id: numbers.get(identity) ?? numbers.size + 1 };
    numbers.set(identity, tag.id);
    rawOf.set(keyOf(tag), raw);
    shownOf.set(keyOf(raw[0]), tag);
    return tag;
  };
  const source = items.map((item) => (typeof item === 'string' ? item : show(item)));

  let target: Run[] | undefined;
  if (options.target) {
    const runs = options.target;
    const inSource = new Set(tagsOf(raw).map((tag) => tag.id));
    const holds = (part: Segment, at: number): boolean => sameSegment(part, runs.slice(at, at + part.length));
    const end = runs.length - suffix.length;
    if (end < prefix.length || !holds(prefix, 0) || !holds(suffix, end)) return undefined;
    target = [];
    for (let at = prefix.length; at < end;) {
      const run = runs[at];
      const isShown = typeof run === 'string' || inSource.has(run.id);
      if (!isShown) show({ kind: run.kind, raw: [run] });
      const shown = typeof run === 'string' ? run : shownOf.get(keyOf(run));
      const part = typeof shown === 'object' ? (rawOf.get(keyOf(shown)) as Tag[]) : [run];
      if (shown === undefined || !holds(part, at)) return undefined;
      target.push(shown);
      at += part.length;
    }
  }

  return {
    source,
    target,
    expand(edited) {
      const repaired = repairTags(source, edited, tagsOf(target ?? []));
      const places = repaired.map((run, index) => [typeof run === 'object' && keyOf(run), index] as const);
      const [last, first] = [new Map(places), new Map(places.toReversed())];
      const runs = repaired.flatMap((run, index): Segment => {
        if (typeof run === 'string') return [run];
        const tags = rawOf.get(keyOf(run)) as Tag[];
        // An icon or a footnote mark that is one with a pair stays before its first stretch, or after its last.
        const outermost = run.kind === 'close' ? last : first;
        return outermost.get(keyOf(run)) === index ? tags : enclosing(tags);
      });
      const whole = repairTags(raw, [...prefix, ...runs, ...suffix], tagsOf(options.target ?? []));
      return inOrder(whole, raw, options.ordered);
    },
  };
}

function inOrder(target: Segment, source: Segment, ordered: ReadonlySet<number> | undefined): Segment {
  const queue = tagsOf(source).filter((tag) => ordered?.has(tag.id));
  const ids = new Set(queue.map((tag) => tag.id));
  let next = 0;
  return target.map((run) => (typeof run === 'object' && ids.has(run.id) ? queue[next++] : run));
}
