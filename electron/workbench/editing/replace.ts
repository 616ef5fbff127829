import { plainText, segmentOf, type Run, type Segment } from '../../formats/segment.ts';
import type { Replacement } from './pattern.ts';

/** Leaves out the characters that stay the same at either end, so that tags among them keep their places. */
function narrowed(text: string, { start, end, text: replacement }: Replacement): Replacement {
  const [old, fresh] = [[...text.slice(start, end)], [...replacement]];
  while (old.length > 0 && old.at(-1) === fresh.at(-1)) {
    end -= (old.pop() as string).length;
    fresh.pop();
  }
  while (old.length > 0 && old[0] === fresh[0]) {
    start += (old.shift() as string).length;
    fresh.shift();
  }
  return { start, end, text: fresh.join('') };
}

/**
 * Makes replacements, which are in order and apart, in a segment's plain text. No tag is lost: new text goes where
 * the old began, and the tags that were within the old follow it.
 */
export function replaceIn(segment: Segment, replacements: readonly Replacement[]): Segment {
  const text = plainText(segment);
  const pending = replacements.map((found) => ({ ...narrowed(text, found), foundAt: found.start })).reverse();
  const runs: Run[] = [];
  let [runEnd, done] = [0, 0];
  for (const run of segment) {
    if (typeof run !== 'string') {
      runs.push(run);
      continue;
    }
    runEnd += run.length;
    for (let next; (next = pending.at(-1)); pending.pop()) {
      const extendsRun = next.start === next.end && (next.foundAt < runEnd || runEnd === text.length);
      if (next.start > runEnd || (next.start === runEnd && !extendsRun)) break;
      runs.push(text.slice(done, next.start), next.text);
      done = next.end;
    }
    runs.push(text.slice(done, runEnd));
    done = Math.max(done, runEnd);
  }
  return segmentOf(runs);
}
