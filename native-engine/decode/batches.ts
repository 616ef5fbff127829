/** Bounds the memory that attention and its caches take, however long the sentences. */
const MOST_TOKENS = 1200;

/** The indices of `items`, in batches of similar length. */
export function batchesOf<T>(items: readonly T[], lengthOf: (item: T) => number, most: number): number[][] {
  const waiting = [...items.keys()].sort((a, b) => lengthOf(items[b]) - lengthOf(items[a]));
  const batches: number[][] = [];
  for (let first = 0; first < waiting.length;) {
    const size = Math.max(1, Math.min(most, Math.floor(MOST_TOKENS / lengthOf(items[waiting[first]]))));
    batches.push(waiting.slice(first, (first += size)));
  }
  return batches;
}

/** Runs `items` in such batches, and gives the results in the items' order. */
export async function inBatches<T, R>(
  items: readonly T[],
  lengthOf: (item: T) => number,
  most: number,
  run: (batch: T[]) => Promise<R[]>,
): Promise<R[]> {
  const results = new Array<R>(items.length);
  for (const batch of batchesOf(items, lengthOf, most)) {
    const done = await run(batch.map((index) => items[index]));
    batch.forEach((index, place) => (results[index] = done[place]));
  }
  return results;
}
