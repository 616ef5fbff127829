import type { Segment } from '../../../formats/segment.ts';
import { OBJECT, quote, wording, type Rule } from '../check.ts';

/** How many different rivals of a segment are looked at. */
export const MOST_RIVALS = 20;

/** Short labels such as "Delete" and "Remove" rightly share a translation. */
const SHORTEST_SHARED = 20;

/** Tags and spacing have checks of their own. */
export const tidy = (text: string): string => text.replaceAll(OBJECT, ' ').replace(/\s+/g, ' ').trim();

const bare = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** The same one whatever their order, so that a dismissal goes on holding. */
function firstOther(
  segments: readonly Segment[],
  own: string,
  keyOf: (text: string) => string,
): string | undefined {
  return segments
    .map((segment) => tidy(wording(segment)))
    .filter((text) => text !== '' && keyOf(text) !== keyOf(own))
    .sort()
    .at(0);
}

export const differentTargets: Rule = ({ target, sameSource }) => {
  const other = firstOther(
    sameSource.map((rival) => rival.target),
    target,
    tidy,
  );
  return other ? [{ message: `The same source is also translated as ${quote(other)}` }] : [];
};

export const differentSources: Rule = ({ source, sameTarget }) => {
  const other = firstOther(
    sameTarget.map((rival) => rival.source),
    source,
    bare,
  );
  const telling = other && (source.length >= SHORTEST_SHARED || /\p{sc=Han}{6}/u.test(source));
  return telling ? [{ message: `The same target also translates ${quote(other)}` }] : [];
};
