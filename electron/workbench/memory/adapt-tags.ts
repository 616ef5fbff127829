import type { Link } from '../../../native-engine/decode/translation.ts';
import { wordSpans } from '../../../native-engine/text/words.ts';
import { repairTags } from '../../formats/repair-tags.ts';
import { renumbered, tagsOf, type Segment } from '../../formats/segment.ts';
import type { Entry } from '../storage/entries.ts';
import { flatten, type Flat } from '../suggestions/flatten.ts';
import { placeTags } from '../suggestions/place-tags.ts';
import { engineText } from '../suggestions/suggestion.ts';

/** The tags in order, each by its kind and by where its number first occurs. */
function patternOf(segment: Segment): string {
  const tags = tagsOf(segment);
  const first = new Map(tags.map(({ id }, index) => [id, index] as const).reverse());
  return tags.map(({ kind, id }) => `${kind}${first.get(id)}`).join();
}

const placesOf = ({ text, marks }: Flat): string => JSON.stringify([text, marks.map(({ at }) => at)]);

/** Whether two sources have the same text, and the same tags in the same places but for their numbers. */
export function taggedAlike(a: Segment, b: Segment): boolean {
  return patternOf(a) === patternOf(b) && placesOf(flatten(a)) === placesOf(flatten(b));
}

/** Links each target word to the source word that is as far through its text. */
function linksByPosition(source: string, target: string): Link[] {
  const sources = wordSpans(source);
  return wordSpans(target).map((span, index, { length }) => ({
    source: sources[Math.floor(((index + 0.5) * sources.length) / length)],
    target: span,
  }));
}

/**
 * An entry's target with the tags of `source`. Where the entry has the same tags they stay where the translator
 * put them. Otherwise they are placed anew, by the words that both sides share and by position.
 */
export function adaptTags(entry: Pick<Entry, 'source' | 'target' | 'targetText'>, source: Segment): Segment {
  if (patternOf(entry.source) !== patternOf(source))
    return placeTags(flatten(source), {
      text: entry.targetText,
      links: linksByPosition(engineText(source), entry.targetText),
    }).target;
  const tags = tagsOf(source);
  const numbers = new Map(tagsOf(entry.source).map(({ id }, index) => [id, tags[index].id]));
  return repairTags(
    source,
    renumbered(entry.target, (id) => numbers.get(id)),
  );
}
