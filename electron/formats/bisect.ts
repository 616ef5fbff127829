/** How many items at the start of a sorted list pass the test. */
export function bisect<T>(sorted: ArrayLike<T>, isBefore: (item: T) => boolean): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isBefore(sorted[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}
