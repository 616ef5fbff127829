import type { Span } from '../../../../native-engine/text/span.ts';
import { plainText } from '../../../formats/segment.ts';
import { splitUnit } from '../../../formats/split.ts';
import type { SplitUnit, UnitPart } from '../../documents/read.ts';

/** The most segments that one sentence is taken to have been split into, or merged with. */
const MOST_JOINED = 8;

/** By a stretch of text without its white space, the segments that it was cut into. */
type Cuts = ReadonlyMap<string, readonly string[]>;

const textsOf = (parts: readonly UnitPart[]): string[] => parts.map(({ source }) => plainText(source));
const squeezed = (texts: readonly string[]): string => texts.join('').replace(/\s/g, '');

/** Of paragraphs, each given as its segments. Where a text was cut in several ways, the fewest cuts count. */
export function cutsIn(units: readonly (readonly UnitPart[])[]): Cuts {
  const cuts = new Map<string, string[]>();
  const paragraphs = units.map(textsOf);
  for (let count = MOST_JOINED; count > 0; count--) {
    for (const texts of paragraphs) {
      for (let end = count; end <= texts.length; end++) {
        const stretch = texts.slice(end - count, end);
        cuts.set(squeezed(stretch), stretch);
      }
    }
  }
  return cuts;
}

/** A changed paragraph's segments, split and merged as they were wherever their text is the same. */
export function cutAsBefore({ source, sentences }: SplitUnit, cuts: Cuts): readonly UnitPart[] {
  const own = textsOf(sentences);
  const texts: string[] = [];
  for (let at = 0; at < own.length;) {
    const cutOf = (count: number): readonly string[] | undefined =>
      cuts.get(squeezed(own.slice(at, at + count)));
    let count = 1;
    while (count < MOST_JOINED && at + count < own.length && !cutOf(count)) count++;
    const earlier = cutOf(count);
    // One that is cut as it was keeps its own white space.
    texts.push(...(earlier && earlier.length * count > 1 ? earlier : [own[at]]));
    at += earlier ? count : 1;
  }
  if (texts.join('\0') === own.join('\0')) return sentences;

  const whole = plainText(source);
  const spans: Span[] = [];
  for (const text of texts) {
    const from = spans.at(-1)?.end ?? 0;
    const start = whole.indexOf(text, from);
    if (start < 0 || whole.slice(from, start).trim()) return sentences;
    spans.push({ start, end: start + text.length });
  }
  return splitUnit(source, spans);
}
