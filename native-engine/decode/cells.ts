import { MASKED, type BucketOf } from '../model/inputs.ts';

/**
 * A sentence's hypotheses share one cache of keys and values, with a cell for each token. A path lists the
 * cells of one hypothesis, first token first. So nothing is copied when a hypothesis forks, a shared
 * beginning is kept once, and the cells of dropped hypotheses are used again.
 */
export type Path = readonly number[];

/**
 * Extends each of one sentence's paths by as many cells as `counts` says, which none of them uses.
 * Gives the path to each new cell.
 */
export function extendPaths(paths: readonly Path[], counts: readonly number[]): Path[] {
  const used = new Set(paths.flat());
  let cell = -1;
  return paths.flatMap((path, index) =>
    Array.from({ length: counts[index] }, () => {
      do cell++;
      while (used.has(cell));
      return (path = [...path, cell]);
    }),
  );
}

/** For each slot's path, `capacity` numbers that hide all other cells, and the distance bucket of each cell. */
export function viewsOf(
  paths: readonly Path[],
  capacity: number,
  bucketOf: BucketOf,
): { mask: Float32Array; buckets: Int32Array } {
  const mask = new Float32Array(paths.length * capacity).fill(MASKED);
  const buckets = new Int32Array(mask.length);
  paths.forEach((path, slot) => {
    for (let position = 0; position < path.length; position++) {
      mask[slot * capacity + path[position]] = 0;
      buckets[slot * capacity + path[position]] = bucketOf(path.length - 1 - position);
    }
  });
  return { mask, buckets };
}
