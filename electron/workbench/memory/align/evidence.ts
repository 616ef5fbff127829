import { occurrences, type Link, type Stemmed } from './lexicon.ts';

/** The most sentences of one side that a pair may have. */
export const LARGEST_GROUP = 3;
const WORD_WEIGHT = 0.8;

/** Sentences that follow each other. */
interface Group {
  readonly logLength: number;
  /** The numbers of their stems' links, rising. */
  readonly links: Uint32Array;
  /** The evidence if none of those is found opposite. */
  readonly missing: number;
}

/** In nats, for the `a` source sentences before `i` and the `b` target sentences before `j`. */
export type Evidence = (i: number, a: number, j: number, b: number) => number;

export interface Document {
  readonly lengths: readonly number[];
  readonly stems: Stemmed;
}

/**
 * How much likelier it is that two groups of sentences translate each other than that they met by chance, by their
 * lengths and their linked words. A translation is `ratio` times as long as its source.
 */
export function evidenceOf(documents: readonly Document[], links: readonly Link[], ratio: number): Evidence {
  const places = documents.map(({ stems }) => occurrences(stems));
  const chances = links.map(({ stems }) =>
    stems.reduce(
      (sum, stem, side) =>
        sum + (places[side].get(stem)?.length ?? 0) / (documents[side].stems.length + 5) / 2,
      0,
    ),
  );
  const kept = links.map(({ reliability }, link) => Math.min(0.9, Math.max(reliability, chances[link])));
  const missing = kept.map((share, link) => Math.min(0, Math.log((1 - share) / (1 - chances[link]))) / 2);
  // By the number of sentences in the pair, since more of them share more words by chance.
  const gains = Array.from({ length: LARGEST_GROUP }, (_, more) =>
    Float64Array.from(
      kept,
      (share, link) => Math.max(0, Math.log(share / chances[link] / (1 + more / 2))) - 2 * missing[link],
    ),
  );

  const [sources, targets] = documents.map(({ lengths, stems }, side) => {
    const linkOf = new Map(links.map((link, number) => [link.stems[side], number]));
    const linked = stems.map((sentence) => sentence.flatMap((stem) => linkOf.get(stem) ?? []));
    const groupOf = (start: number, end: number): Group => {
      const found = Uint32Array.from(new Set(linked.slice(start, end).flat())).sort();
      const length = lengths.slice(start, end).reduce((sum, one) => sum + one, 0);
      return {
        logLength: Math.log(side === 0 ? length * Math.sqrt(ratio) : length / Math.sqrt(ratio)),
        links: found,
        missing: found.reduce((sum, link) => sum + missing[link], 0),
      };
    };
    return gains.map((_, more) => lengths.map((_, last) => groupOf(Math.max(0, last - more), last + 1)));
  });

  return (i, a, j, b) => {
    const [ours, theirs, gain] = [sources[a - 1][i - 1], targets[b - 1][j - 1], gains[a + b - 2]];
    let words = ours.missing + theirs.missing;
    for (let x = 0, y = 0; x < ours.links.length && y < theirs.links.length;) {
      const difference = ours.links[x] - theirs.links[y];
      if (difference === 0) words += gain[ours.links[x]];
      if (difference <= 0) x++;
      if (difference >= 0) y++;
    }
    // The ratio of lengths follows Laplace's distribution, which is wider for short sentences.
    const spread = 0.08 + 0.7 * Math.exp(-(ours.logLength + theirs.logLength) / 4);
    return (
      WORD_WEIGHT * words + Math.log(1.2 / spread) - Math.abs(ours.logLength - theirs.logLength) / spread
    );
  };
}
