/** How far a key moves the cursor of a list that shows `page` lines. Undefined for any other key. */
export function linesFor(key: string, page: number): number | undefined {
  return { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page, Home: -Infinity, End: Infinity }[key];
}

/** The nearest place in a list of `count`. */
export function clamp(place: number, count: number): number {
  return Math.max(0, Math.min(place, count - 1));
}
