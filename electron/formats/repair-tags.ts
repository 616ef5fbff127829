import { segmentOf, tagsOf, type Run, type Segment, type Tag } from './segment.ts';

/** Deeper nesting comes only from tags left unclosed, and would give a file that XML readers refuse. */
const MAX_DEPTH = 100;

/**
 * The target with all of its text, and with tags that a file can hold: pairs are well nested, and each of
 * the source's standalone tags occurs exactly once. A pair may be left out or used again. Tags that neither
 * the source nor `optional` has are dropped.
 */
export function repairTags(source: Segment, target: Segment, optional: readonly Tag[] = []): Segment {
  const isPaired = new Map(
    [...optional, ...tagsOf(source)].map((tag) => [tag.id, tag.kind !== 'standalone']),
  );
  const placed = new Set<number>();
  const open: number[] = [];
  const runs: Run[] = [];
  const closeFrom = (depth: number): number[] => {
    const ids = open.splice(depth);
    for (const id of ids.toReversed()) runs.push({ kind: 'close', id });
    return ids;
  };
  const openPair = (id: number): void => {
    open.push(id);
    runs.push({ kind: 'open', id });
  };

  for (const run of target) {
    if (typeof run === 'string') runs.push(run);
    else if (isPaired.get(run.id) !== (run.kind !== 'standalone')) continue;
    else if (run.kind === 'standalone') {
      if (!placed.has(run.id)) runs.push(run);
      placed.add(run.id);
    } else if (!open.includes(run.id)) {
      if (run.kind === 'open' && open.length < MAX_DEPTH) openPair(run.id);
    } else if (run.kind === 'close') {
      // Pairs that overlap this one go on after it.
      closeFrom(open.indexOf(run.id)).slice(1).forEach(openPair);
    }
  }
  closeFrom(0);

  const firstText = source.findIndex((run) => typeof run === 'string');
  const missing = (part: Segment): Tag[] =>
    tagsOf(part).filter((tag) => tag.kind === 'standalone' && !placed.has(tag.id));
  const lead = Math.max(0, firstText);
  return segmentOf([...missing(source.slice(0, lead)), ...runs, ...missing(source.slice(lead))]);
}
