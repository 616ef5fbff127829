import type { AlignedPair, Segment, Side } from '../../electron/workbench/api.ts';

export interface Pair extends AlignedPair {
  readonly leftOut?: boolean;
}

export type Pairs = readonly Pair[];

/** Gives the pairs after a change at one of them, or the same list if it cannot be made. */
export type Correction = (pairs: Pairs, at: number, side: Side) => Pairs;

const pairOf = (source: readonly Segment[], target: readonly Segment[]): Pair => ({
  source,
  target,
  doubtful: false,
});

export function isMatched({ source, target }: Pair): boolean {
  return source.length > 0 && target.length > 0;
}

function replace(pairs: Pairs, at: number, count: number, ...others: Pair[]): Pairs {
  return pairs.toSpliced(
    at,
    count,
    ...others.filter(({ source, target }) => source.length + target.length > 0),
  );
}

export const join: Correction = (pairs, at) => {
  const [one, next] = [pairs[at], pairs.at(at + 1)];
  return next
    ? replace(pairs, at, 2, pairOf([...one.source, ...next.source], [...one.target, ...next.target]))
    : pairs;
};

/** After each side's first sentence. A pair of single sentences comes apart into two that have no partner. */
export const split: Correction = (pairs, at) => {
  const { source, target } = pairs[at];
  if (source.length + target.length < 2) return pairs;
  return source.length === 1 && target.length === 1
    ? replace(pairs, at, 1, pairOf(source, []), pairOf([], target))
    : replace(
        pairs,
        at,
        1,
        pairOf(source.slice(0, 1), target.slice(0, 1)),
        pairOf(source.slice(1), target.slice(1)),
      );
};

/** Shares out one side's sentences anew between a pair and the next, so that the first has `more` of them. */
function shift(pairs: Pairs, at: number, side: Side, more: 1 | -1): Pairs {
  const [one, next] = [at, at + 1].map((place) => pairs[place] ?? pairOf([], []));
  const [all, count] = [[...one[side], ...next[side]], one[side].length + more];
  if (count < 0 || count > all.length) return pairs;
  const parts = [all.slice(0, count), all.slice(count)];
  const changed = [one, next].map((pair, place) => ({ ...pair, [side]: parts[place], doubtful: false }));
  return replace(pairs, Math.max(at, 0), at < 0 ? 1 : 2, ...changed);
}

export const moveUp: Correction = (pairs, at, side) => shift(pairs, at - 1, side, 1);
export const moveDown: Correction = (pairs, at, side) => shift(pairs, at, side, -1);

export const leaveOut: Correction = (pairs, at) =>
  pairs.with(at, { ...pairs[at], leftOut: !pairs[at].leftOut, doubtful: false });

export const accept: Correction = (pairs, at) => pairs.with(at, { ...pairs[at], doubtful: false });
