import { repairTags } from './repair-tags.ts';
import {
  isPair,
  plainText,
  renumbered,
  sameSegment,
  segmentOf,
  tagsOf,
  type Run,
  type Segment,
  type Tag,
} from './segment.ts';

/** What puts a sentence back into its unit. Plain JSON that projects store for ever: only ever add to it. */
export interface Glue {
  /** The white space and tags that the sentence does not show, with the unit's tag numbers. */
  readonly before: Segment;
  readonly after: Segment;
  /** The unit's number for each of the sentence's tags: tag 1 is `tags[0]`. */
  readonly tags: readonly number[];
}

export interface Sentence {
  readonly source: Segment;
  readonly glue: Glue;
}

export interface Stretch {
  readonly start: number;
  readonly end: number;
}

/**
 * Cuts a unit's source at `spans` of its plain text, which are in order, apart and not empty. Each sentence
 * has well-nested tags numbered from 1. Tags at its edges, and pairs around all of it, go into its glue.
 */
export function splitUnit(source: Segment, spans: readonly Stretch[]): Sentence[] {
  const cuts = spans.flatMap((span) => [span.start, span.end]);
  if (cuts.length > 0 && startsWithWordTag(source)) cuts[0] = -1;
  if (cuts.length > 0 && endsWithWordTag(source)) cuts[cuts.length - 1] = Infinity;
  const pieces = cut(source, cuts);
  return spans.map((_, index) => {
    const piece = pieces[2 * index + 1];
    let depth = 0;
    while (isPair(piece[depth], piece[piece.length - 1 - depth])) depth++;
    const numbers = new Map<number, number>();
    const shown = piece.slice(depth, piece.length - depth).map((run) => {
      if (typeof run === 'string') return run;
      const id = numbers.get(run.id) ?? numbers.size + 1;
      numbers.set(run.id, id);
      return { kind: run.kind, id };
    });
    const rest = index === spans.length - 1 ? pieces[2 * index + 2] : [];
    const glue = {
      before: [...pieces[2 * index], ...piece.slice(0, depth)],
      after: [...piece.slice(piece.length - depth), ...rest],
      tags: [...numbers.keys()],
    };
    return { source: shown, glue };
  });
}

/**
 * The unit's target, from all of its sentences in order. Give the source as the target of one that is not
 * translated. The spaces between translated sentences follow the custom of the language `to`.
 */
export function joinUnit(
  sentences: readonly (Sentence & { readonly target: Segment })[],
  to: string | undefined,
): Segment {
  const isTranslated = sentences.map(({ source, target }) => !sameSegment(source, target));
  const runs = sentences.flatMap(({ source, target, glue }, index) => {
    const respace = to !== undefined && index > 0 && (isTranslated[index - 1] || isTranslated[index]);
    return [
      ...(respace ? spaced(glue.before, sentences[index - 1].target, target, to) : glue.before),
      ...withUnitTags(repairTags(source, target), glue),
      ...glue.after,
    ];
  });
  const joined: Run[] = [];
  for (const run of runs) {
    if (isPair(run, joined.at(-1))) joined.pop();
    else joined.push(run);
  }
  return segmentOf(joined);
}

/** A sentence with its translation. With no glue it is the whole of its unit. */
export interface Part {
  readonly source: Segment;
  readonly glue: Glue | null;
  readonly target: Segment;
}

export function withUnitTags(segment: Segment, glue: Glue | null): Segment {
  return glue ? renumbered(segment, (id) => glue.tags[id - 1]) : segment;
}

function spaced(gap: Segment, previous: Segment, next: Segment, to: string): Segment {
  if (/^(?:zh|ja|yue|cmn)(?:$|[-_])/i.test(to)) {
    return /^ +$/.test(plainText(gap)) ? tagsOf(gap) : gap;
  }
  const joint = plainText(previous).slice(-1) + plainText(gap) + plainText(next).slice(0, 1);
  // A note mark stays with the sentence before it, and the next one's formatting starts after the space.
  const at = gap.findLastIndex((run) => typeof run === 'string' || run.kind !== 'open') + 1;
  return /\s/.test(joint) ? gap : gap.toSpliced(at, 0, ' ');
}

/** The text, with an object replacement character for each standalone tag. */
function outline(source: Segment): string {
  return source
    .map((run) => (typeof run === 'string' ? run : run.kind === 'standalone' ? '\ufffc' : ''))
    .join('');
}

/** In "<1/> shall pay" and "Page <1/> of <2/>" a tag at the edge is a word, which a translation may move. */
function startsWithWordTag(source: Segment): boolean {
  return /^\ufffc \p{Ll}/u.test(outline(source));
}

function endsWithWordTag(source: Segment): boolean {
  return /\p{L} \ufffc$/u.test(outline(source));
}

/**
 * The pieces between `cuts`: gap, sentence, gap and so on. A tag at a cut falls into the gap, and a pair
 * that crosses a cut is closed and reopened, unless that would leave it empty on one side.
 */
function cut(source: Segment, cuts: readonly number[]): Run[][] {
  const pieces: Run[][] = [];
  const open: Tag[] = [];
  let piece: Run[] = [];
  let reopened = 0;
  let offset = 0;
  const nextCut = (): number => cuts[pieces.length] ?? Infinity;
  const endPiece = (): void => {
    for (const tag of open.toReversed()) {
      if (piece.at(-1) === tag) piece.pop();
      else piece.push({ kind: 'close', id: tag.id });
    }
    pieces.push(piece);
    piece = [...open];
    reopened = open.length;
  };

  if (nextCut() < 0) endPiece();
  for (const run of source) {
    if (typeof run === 'string') {
      const end = offset + run.length;
      let from = 0;
      while (nextCut() < end || (nextCut() === end && pieces.length % 2 === 1)) {
        const to = nextCut() - offset;
        if (to > from) piece.push(run.slice(from, to));
        from = to;
        endPiece();
      }
      if (from < run.length) piece.push(run.slice(from));
      offset = end;
    } else if (run.kind === 'close' && piece.length === reopened) {
      open.pop();
      piece.pop();
      reopened--;
    } else {
      if (run.kind === 'open') open.push(run);
      if (run.kind === 'close') open.pop();
      piece.push(run);
    }
  }
  while (pieces.length <= cuts.length) endPiece();
  return pieces;
}
