/** Bounds the memory that attention and its caches take, however long the sentences. */
const MOST_TOKENS = 1200;

/** Runs `items` in batches of similar length, and gives the results in the items' order. */
export async function inBatches<T, R>(
  items: readonly T[],
  lengthOf: (item: T) => number,
  most: number,
  run: (batch: T[]) => Promise<R[]>,
): Promise<R[]> {
  const waiting = [...items.keys()].sort((a, b) => lengthOf(items[b]) - lengthOf(items[a]));
  const results = new Array<R>(items.length);
  for (let first = 0; first < waiting.length;) {
    const size = Math.max(1, Math.min(most, Math.floor(MOST_TOKENS / lengthOf(items[waiting[first]]))));
    const batch = waiting.slice(first, first + size);
    const done = await run(batch.map((index) => items[index]));
    batch.forEach((index, place) => (results[index] = done[place]));
    first += size;
  }
  return results;
}
