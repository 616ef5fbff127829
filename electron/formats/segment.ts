/**
 * `open` and `close` with the same number enclose formatted text; `standalone` is a picture, a break or the like.
 * What a number stands for is known only to the filter that made it.
 */
export interface Tag {
  readonly kind: 'open' | 'close' | 'standalone';
  readonly id: number;
}

export type Run = string | Tag;

/** Text and inline tags, in reading order. No text run is empty, and no two are adjacent. */
export type Segment = readonly Run[];

/** Makes a segment of any runs, by joining adjacent texts and dropping empty ones. */
export function segmentOf(runs: Iterable<Run>): Segment {
  const segment: Run[] = [];
  for (const run of runs) {
    const last = segment.at(-1);
    if (typeof run === 'string' && typeof last === 'string') segment[segment.length - 1] = last + run;
    else if (run !== '') segment.push(run);
  }
  return segment;
}

export function plainText(segment: Segment): string {
  return segment.filter((run) => typeof run === 'string').join('');
}

export function tagsOf(segment: Segment): Tag[] {
  return segment.filter((run) => typeof run !== 'string');
}

export function sameSegment(a: Segment, b: Segment): boolean {
  return (
    a.length === b.length &&
    a.every((run, index) => {
      const other = b[index];
      if (typeof run === 'string' || typeof other === 'string') return run === other;
      return run.kind === other.kind && run.id === other.id;
    })
  );
}

/** Whether these are the two ends of one pair. */
export function isPair(open: Run | undefined, close: Run | undefined): boolean {
  if (typeof open !== 'object' || typeof close !== 'object') return false;
  return open.kind === 'open' && close.kind === 'close' && open.id === close.id;
}

/** Drops the tags for which there is no number. */
export function renumbered(segment: Segment, numberOf: (id: number) => number | undefined): Segment {
  return segmentOf(
    segment.map((run) => {
      if (typeof run === 'string') return run;
      const id = numberOf(run.id);
      return id === undefined ? '' : { kind: run.kind, id };
    }),
  );
}
