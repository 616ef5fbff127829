import type { Span } from '../../../native-engine/text/span.ts';
import { wordSpans } from '../../../native-engine/text/words.ts';
import type { Segment, Tag } from '../../formats/segment.ts';

/** A tag, and its place in the flat text. */
export interface Mark {
  readonly tag: Tag;
  readonly at: number;
  /** The white space between the tag and the text or standalone tag on each side of it. */
  readonly before: string;
  readonly after: string;
  /** Whether the flat text has a space here that the source has not. */
  readonly parts: boolean;
}

/** A segment as the engine sees it: one trimmed text, with the tags set aside. */
export interface Flat {
  readonly text: string;
  readonly marks: readonly Mark[];
  /** Moves a span of `text` to the segment's plain text. */
  toPlain<T extends Span>(span: T): T;
}

/** Whether a character is of a script that puts spaces between words, or is such a script's punctuation. */
export function isSpaced(character: string): boolean {
  return /\p{L}/u.test(character) ? wordSpans(character.repeat(2)).length === 1 : character < '\u2e80';
}

/**
 * Where a standalone tag, such as a tab or a line break, is all that parts two words, a space stands in for it.
 * Where it has white space on both sides, one side's is enough.
 */
export function flatten(source: Segment): Flat {
  let text = '';
  /** For each character of `text`, its offset in the plain text. */
  const origins: number[] = [];
  const places: { tag: Tag; at: number; index: number; parts: boolean }[] = [];
  let plainLength = 0;
  /** The standalone tags since the last text. */
  let waiting: typeof places = [];
  let last = '';
  source.forEach((run, index) => {
    if (typeof run !== 'string') {
      places.push({ tag: run, at: text.length, index, parts: false });
      if (run.kind === 'standalone') waiting.push(places[places.length - 1]);
      return;
    }
    const kept = /\S/.test(last) ? run : run.trimStart();
    if (waiting.length > 0 && wouldJoin(last, run[0])) {
      for (const place of waiting) place.parts = true;
      text += ' ';
      origins.push(plainLength);
    }
    plainLength += run.length;
    for (let offset = plainLength - kept.length; offset < plainLength; offset++) origins.push(offset);
    text += kept;
    last = kept.at(-1) ?? last;
    waiting = [];
  });
  return {
    text: text.trimEnd(),
    marks: places.map(({ index, ...place }) => ({
      ...place,
      before: spaceBeside(source, index, -1),
      after: spaceBeside(source, index, 1),
    })),
    toPlain: (span) => ({ ...span, start: origins[span.start], end: origins[span.end - 1] + 1 }),
  };
}

function wouldJoin(left: string, right: string): boolean {
  return (
    /[\p{L}\p{N}\p{M}\p{Pe}\p{Pf}.,:;!?%]/u.test(left) &&
    /[\p{L}\p{N}\p{Ps}\p{Pi}\p{Sc}]/u.test(right) &&
    isSpaced(left) &&
    isSpaced(right)
  );
}

function spaceBeside(source: Segment, index: number, step: -1 | 1): string {
  for (let at = index + step; at >= 0 && at < source.length; at += step) {
    const run = source[at];
    if (typeof run === 'string') {
      return step < 0 ? run.slice(run.trimEnd().length) : run.slice(0, run.length - run.trimStart().length);
    }
    if (run.kind === 'standalone') break;
  }
  return '';
}
