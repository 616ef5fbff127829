import { segmentOf, type Run, type Segment } from '../../../formats/segment.ts';

/** A mark has only letters and digits, which every encoding holds and no format escapes. */
export const MARK = 'tulkamark';

/** What stands for a segment in a `Layout`: its tags, with marks that show what each of them becomes. */
export function marked(index: number, source: Segment): Segment {
  const mark = (letter: string, tag = 0): string => `${MARK}${index}${letter}${tag}z`;
  const runs = source.flatMap((run): Run[] => {
    if (typeof run === 'string') return [];
    if (run.kind === 'standalone') return [mark('b', run.id), run, mark('a', run.id)];
    return run.kind === 'open' ? [run, mark('p', run.id)] : [run];
  });
  return segmentOf([mark('s'), ...runs, mark('e')]);
}
