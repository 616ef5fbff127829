import type { Run, Segment } from '../../electron/workbench/api.ts';
import { isText, plainText, sameRuns } from '../editor/runs.ts';

const words = new Intl.Segmenter(undefined, { granularity: 'word' });

/** What follows `typed` in `whole`, if that begins with it. */
export function restAfter(typed: Segment, whole: Segment): Segment | undefined {
  const last = typed.at(-1);
  if (last === undefined) return whole;
  const [run, ...later] = whole.slice(typed.length - 1);
  if (run === undefined || !sameRuns(typed.slice(0, -1), whole.slice(0, typed.length - 1))) return undefined;
  if (!isText(last) || !isText(run)) return sameRuns([last], [run]) ? later : undefined;
  if (!run.startsWith(last)) return undefined;
  return run === last ? later : [run.slice(last.length), ...later];
}

/** Up to the end of the next word, with the tags that open before it and close after it. */
export function firstWord(rest: Segment): Segment {
  const taken: Run[] = [];
  let ended = false;
  for (const run of rest) {
    if (ended && (isText(run) || run.kind !== 'close')) break;
    const word = isText(run) && [...words.segment(run)].find(({ isWordLike }) => isWordLike);
    if (!word) {
      taken.push(run);
      continue;
    }
    const end = word.index + word.segment.length;
    const text =
      word.input.slice(0, end) +
      (/^[\p{Pe}\p{Po}\p{Pf}\p{Pi}]+(?=\s|$)/u.exec(word.input.slice(end))?.[0] ?? '');
    taken.push(text);
    if (text !== run) break;
    ended = true;
  }
  return taken;
}

/** Whether a target without this rest looks cut short. One more word is often only the model running on. */
export function isMissed(rest: Segment): boolean {
  const text = plainText(rest);
  return (
    !rest.every(isText) ||
    /\p{Sentence_Terminal}/u.test(text) ||
    [...words.segment(text)].filter(({ isWordLike }) => isWordLike).length > 1
  );
}
