import type { Run, Segment, Span, Tag } from '../../electron/workbench/api.ts';

export function isText(run: Run): run is string {
  return typeof run === 'string';
}

export function tagName({ kind, id }: Tag): string {
  return `${{ open: 'Start of tag', close: 'End of tag', standalone: 'Tag' }[kind]} ${id}`;
}

export function tagLabel({ kind, id }: Tag): string {
  return kind === 'close' ? `/${id}` : String(id);
}

/** The source's tags that the target lacks, in the source's order. */
export function missingTags(source: Segment, target: Segment): Tag[] {
  const present = new Set(target.filter((run) => !isText(run)).map((tag) => tagName(tag as Tag)));
  return source.filter((run): run is Tag => !isText(run) && !present.has(tagName(run)));
}

/** A run, or part of a text run, with the index of the span that covers it. */
export interface Piece {
  readonly run: Run;
  readonly span?: number;
}

/** Cuts a segment where spans of its plain text start and end. Where spans overlap, the first wins. */
export function piecesOf(segment: Segment, spans: readonly Span[]): Piece[] {
  const edges = spans.flatMap(({ start, end }) => [start, end]).sort((a, b) => a - b);
  let offset = 0;
  return segment.flatMap((run): Piece[] => {
    if (!isText(run)) return [{ run }];
    const [from, to] = [offset, offset + run.length];
    offset = to;
    const cuts = [...new Set([from, ...edges.filter((edge) => from < edge && edge < to)])];
    return cuts.map((cut, at) => {
      const text = run.slice(cut - from, (cuts[at + 1] ?? to) - from);
      const span = spans.findIndex(({ start, end }) => start <= cut && cut < end);
      return span < 0 ? { run: text } : { run: text, span };
    });
  });
}

export function sameRuns(a: Segment, b: Segment): boolean {
  const spell = (segment: Segment): string =>
    segment.map((run) => (isText(run) ? run : `\0${tagName(run)}\0`)).join('');
  return spell(a) === spell(b);
}

export function plainText(segment: Segment): string {
  return segment.filter(isText).join('');
}
