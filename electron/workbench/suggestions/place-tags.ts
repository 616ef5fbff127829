import type { Translation } from '../../../native-engine/decode/translation.ts';
import type { Span } from '../../../native-engine/text/span.ts';
import { segmentOf, type Run, type Segment } from '../../formats/segment.ts';
import { isSpaced, type Flat, type Mark } from './flatten.ts';
import { chooseGaps } from './tag-gaps.ts';
import { targetWords } from './tag-words.ts';

export interface Tagged {
  readonly target: Segment;
  /** Moves a span of whole words from the translation to the target's plain text. */
  toPlain<T extends Span>(span: T): T;
}

/** Puts the source's tags into its translation. Nothing else changes but the white space beside them. */
export function placeTags(flat: Flat, translation: Pick<Translation, 'text' | 'links'>): Tagged {
  const { text } = translation;
  if (flat.marks.length === 0) return { target: segmentOf([text]), toPlain: (span) => span };
  const words = targetWords(flat, translation);
  const byGap = Map.groupBy(chooseGaps(flat.text, flat.marks, words), ({ gap }) => gap);
  const runs: Run[] = [];
  /** How far each word's start, and each word's end, has moved. */
  const starts = new Map<number, number>();
  const ends = new Map<number, number>();
  let length = 0;
  for (let gap = 0; gap <= words.length; gap++) {
    const start = words[gap - 1]?.end ?? 0;
    const end = words[gap]?.start ?? text.length;
    const marks = byGap.get(gap)?.map(({ mark }) => mark) ?? [];
    for (const run of fillGap(marks, text.slice(start, end), text[start - 1], text[end])) {
      runs.push(run);
      if (typeof run === 'string') length += run.length;
    }
    if (gap === words.length) break;
    const word = words[gap].text;
    runs.push(word);
    starts.set(words[gap].start, length);
    ends.set(words[gap].end, (length += word.length));
  }
  return {
    target: segmentOf(runs),
    toPlain: (span) => ({
      ...span,
      start: starts.get(span.start) ?? span.start,
      end: ends.get(span.end) ?? span.end,
    }),
  };
}

/**
 * The tags and white space between the characters `left` and `right`. Paired tags hug their words, and a
 * standalone tag has white space on the sides where it had it in the source.
 */
function fillGap(marks: readonly Mark[], space: string, left?: string, right?: string): Run[] {
  const spaceable = (character: string | undefined): boolean =>
    space !== '' || character === undefined || isSpaced(character);
  const runs: Run[] = [];
  let spaced = false;
  let afterSpace = false;
  const addSpace = (white: string): void => {
    if (white === '' || afterSpace) return;
    runs.push(white);
    spaced = afterSpace = true;
  };
  const lastLone = marks.findLastIndex(({ tag }) => tag.kind === 'standalone');
  let opened = 0;
  marks.forEach(({ tag, before, after }, index) => {
    if (tag.kind !== 'standalone') {
      runs.push(tag);
      opened = tag.kind === 'open' ? opened + 1 : 0;
      return;
    }
    if (before && spaceable(left) && !afterSpace) {
      runs.splice(runs.length - opened, 0, before);
      spaced = true;
    }
    runs.push(tag);
    [afterSpace, opened] = [false, 0];
    const beforeStop = index === lastLone && space === '' && /[.,;:!?)]/.test(right ?? '');
    if (spaceable(right) && !beforeStop) addSpace(after);
  });
  if (!spaced && !marks.some((mark) => mark.parts)) runs.splice(runs.length - opened, 0, space);
  return runs;
}
