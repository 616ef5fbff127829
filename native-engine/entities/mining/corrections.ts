import type { Translation } from '../../decode/translation.ts';
import { textOf } from '../../text/span.ts';
import { phraseOf } from '../phrase.ts';
import { counterpartOf } from './counterpart.ts';
import { spanAt, textAt, type Lexicon, type Place, type Sentence } from './lexicon.ts';

/** A machine translation, and what the translator confirmed in its place. */
export interface Corrected {
  readonly source: string;
  readonly suggested: Pick<Translation, 'text' | 'links'>;
  readonly confirmed: string;
}

/** Words of a source whose translation the translator replaced. */
export interface Replacement {
  readonly place: Place;
  readonly rejected: string;
  readonly chosen: Place;
}

/** A longer replacement is a rewording. */
const LONGEST = 3;
/** So is that of a sentence which keeps less than this share of its content words. */
const KEPT = 0.5;

export function replacementsIn(
  { source, suggested, confirmed }: Corrected,
  from: Lexicon,
  to: Lexicon,
): Replacement[] {
  const [before, after] = [to.read(suggested.text), to.read(confirmed)];
  const changes = changesBetween(before, after);
  if (changes.length === 0) return [];
  const sentence = from.read(source);
  const [given, other] = [phraseOf(suggested.text, to.language), phraseOf(source, from.language)];
  const links = suggested.links.map((link) => ({ source: link.target, target: link.source }));
  return changes.flatMap(([rejected, chosen]) => {
    const span = counterpartOf(given, spanAt(rejected), other, links);
    if (!span) return [];
    const first = sentence.starts.findLastIndex((start) => start <= span.start);
    const length = sentence.starts.findLastIndex((start) => start < span.end) - first + 1;
    const place = { sentence, first, length };
    const isWhole = textAt(place) === textOf(source, span) && sentence.words[first].kind === 'content';
    return isWhole && length <= LONGEST + 1 ? { place, rejected: textAt(rejected), chosen } : [];
  });
}

/** The short stretches in which content words gave way to others. A change of article or ending is none. */
function changesBetween(before: Sentence, after: Sentence): [Place, Place][] {
  const [old, now] = [before, after].map(({ words }) =>
    words.flatMap(({ kind }, at) => (kind === 'content' ? at : [])),
  );
  const common = commonSubsequence(
    old.map((at) => before.words[at].stem),
    now.map((at) => after.words[at].stem),
  );
  if (common.length < KEPT * (old.length - 1)) return [];
  const changes: [Place, Place][] = [];
  let [i, j] = [0, 0];
  for (const [nextI, nextJ] of [...common, [old.length, now.length]]) {
    const [gone, come] = [
      placeOf(before, old.slice(i, nextI), after),
      placeOf(after, now.slice(j, nextJ), before),
    ];
    if (gone && come) changes.push([gone, come]);
    [i, j] = [nextI + 1, nextJ + 1];
  }
  return changes;
}

/** Undefined unless the words are few, stand together, and have not merely moved. */
function placeOf(sentence: Sentence, indexes: readonly number[], other: Sentence): Place | undefined {
  const [first] = indexes;
  const isRun = indexes.every((at, offset) => at === first + offset);
  const hasMoved = indexes.every((at) => other.words.some(({ stem }) => stem === sentence.words[at].stem));
  return isRun && !hasMoved && indexes.length <= LONGEST
    ? { sentence, first, length: indexes.length }
    : undefined;
}

/** The places, in both, of a longest common subsequence. */
function commonSubsequence(a: readonly number[], b: readonly number[]): [number, number][] {
  const lengths = Array.from({ length: a.length + 1 }, () => new Uint16Array(b.length + 1));
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--)
      lengths[i][j] =
        a[i] === b[j] ? lengths[i + 1][j + 1] + 1 : Math.max(lengths[i + 1][j], lengths[i][j + 1]);
  }
  const common: [number, number][] = [];
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    if (a[i] === b[j]) common.push([i++, j++]);
    else if (lengths[i + 1][j] >= lengths[i][j + 1]) i++;
    else j++;
  }
  return common;
}
