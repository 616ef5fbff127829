import { repairTags } from '../repair-tags.ts';
import { segmentOf, tagsOf, type Run, type Segment, type Tag } from '../segment.ts';
import { tidyTags } from '../tidy-tags.ts';
import { LINK, type Piece } from './pieces.ts';

/** A paragraph's pieces as a segment, and the way back. */
export interface Passage {
  readonly source: Segment;
  /** Any target as text and the source's own pieces, well nested. Its line breaks are still text. */
  expand(target: Segment): (string | Piece)[];
}

const WORD = /[\p{L}\p{N}]/u;
/** Pairs begun inside more than this many others are hidden markup. */
const MAX_OPEN = 50;

/** For the place of each end of a pair, the place of the other. */
function matchPairs(pieces: readonly Piece[]): Map<number, number> {
  const partners = new Map<number, number>();
  const open: number[] = [];
  pieces.forEach(({ kind, name }, place) => {
    if (kind === 'open' && open.length < MAX_OPEN) open.push(place);
    const depth = kind === 'close' ? open.findLastIndex((start) => pieces[start].name === name) : -1;
    if (depth < 0) return;
    const [start] = open.splice(depth);
    partners.set(start, place).set(place, start);
  });
  return partners;
}

/** Undefined if the pieces have no letter or digit. A tag's raw number is the place of its first piece. */
export function passageOf(pieces: readonly Piece[]): Passage | undefined {
  if (!pieces.some(({ text }) => text && WORD.test(text))) return undefined;
  const partners = matchPairs(pieces);
  const isSeen = ({ kind }: Piece): boolean => kind === 'text' || kind === 'object';
  const [first, last] = [pieces.findIndex(isSeen), pieces.findLastIndex(isSeen)];
  const hidden = new Set<number>();
  const raw = segmentOf(
    pieces.map(({ kind, text = '\n' }, id): Run => {
      const partner = partners.get(id);
      if (partner !== undefined) return kind === 'open' ? { kind, id } : { kind: 'close', id: partner };
      const isGap = kind === 'space' || kind === 'break';
      if (kind === 'text' || (isGap && id > first && id < last)) return text;
      if (kind !== 'object') hidden.add(id);
      return { kind: 'standalone', id };
    }),
  );
  const tidy = tidyTags(raw, { invisible: hidden, ordered: hidden });
  return {
    source: tidy.source,
    expand: (target) =>
      withoutRepeats(raw, rejoined(tidy.expand(target)), pieces).map((run) =>
        typeof run === 'string'
          ? run
          : pieces[run.kind === 'close' ? (partners.get(run.id) as number) : run.id],
      ),
  };
}

/** A pair that reached over two sentences comes back as two, with only punctuation between. It is one again. */
function rejoined(target: Segment): Segment {
  const runs: Run[] = [];
  for (const run of target) {
    const between = runs.at(-1);
    const at = runs.length - (typeof between === 'string' && !WORD.test(between) ? 2 : 1);
    const before = runs[at];
    const resumes = typeof run === 'object' && run.kind === 'open' && typeof before === 'object';
    if (resumes && before.kind === 'close' && before.id === run.id) runs.splice(at, 1);
    else runs.push(run);
  }
  return segmentOf(runs);
}

/** No link is in a link, and each pair that must be written once is, if need be empty and at the end. */
function withoutRepeats(source: Segment, target: Segment, pieces: readonly Piece[]): Segment {
  const written = new Set<number>();
  let link: number | undefined;
  const kept = target.filter((run) => {
    if (typeof run === 'string' || run.kind === 'standalone') return true;
    if (run.kind === 'close' && run.id === link) link = undefined;
    if (run.kind === 'close') return true;
    const { name, once } = pieces[run.id];
    if ((once && written.has(run.id)) || (name === LINK && link !== undefined)) return false;
    if (name === LINK) link = run.id;
    return written.add(run.id);
  });
  const missing = tagsOf(source)
    .filter(({ kind, id }) => kind === 'open' && pieces[id].once && !written.has(id))
    .flatMap((tag): Tag[] => [tag, { kind: 'close', id: tag.id }]);
  // The repair drops the ends of the pairs whose starts were dropped.
  return repairTags(source, [...kept, ...missing]);
}
