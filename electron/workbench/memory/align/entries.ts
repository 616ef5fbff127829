import { trimmed } from '../../../formats/memory/unit.ts';
import { plainText, sameSegment, segmentOf, tagsOf, type Segment } from '../../../formats/segment.ts';
import type { NewEntry } from '../../storage/entries.ts';
import { isSpaced } from '../../suggestions/flatten.ts';
import { engineText } from '../../suggestions/suggestion.ts';
import { entryOf } from '../entry.ts';
import type { Side } from '../views.ts';

/** With its tags numbered from 1 in reading order. */
function joined(sentences: readonly Segment[]): Segment {
  const numbers = new Map<string, number>();
  const numberOf = (key: string): number => numbers.get(key) ?? numbers.set(key, numbers.size + 1).size;
  return segmentOf(
    sentences.flatMap((sentence, at) => [
      at > 0 &&
      isSpaced(
        plainText(sentences[at - 1])
          .trim()
          .at(-1) ?? '',
      )
        ? ' '
        : '',
      ...trimmed(sentence).map((run) =>
        typeof run === 'string' ? run : { ...run, id: numberOf(`${at} ${run.id}`) },
      ),
    ]),
  );
}

/**
 * An entry for each pair that has both sides and is not left out. Two documents number their tags apart, so tags
 * are kept only where both sides have the same ones in the same order.
 */
export function alignedEntries(
  pairs: readonly (Record<Side, readonly Segment[]> & { leftOut?: boolean })[],
  about: Pick<NewEntry, 'author' | 'approvedAt' | 'document'>,
): NewEntry[] {
  const sentences = pairs.flatMap(({ source }) => source);
  const textAt = (at: number): string => engineText(sentences[at] ?? []);
  let end = 0;
  return pairs.flatMap((pair) => {
    const around = { previous: textAt(end - 1), next: textAt((end += pair.source.length)) };
    const sides = [joined(pair.source), joined(pair.target)];
    const tagsAgree = sameSegment(tagsOf(sides[0]), tagsOf(sides[1]));
    const [source, target] = tagsAgree ? sides : sides.map((side) => [engineText(side)]);
    return (!pair.leftOut && entryOf(source, target, { ...about, ...around, aligned: 1 })) || [];
  });
}
