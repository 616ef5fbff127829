/** Without case or accents. */
export function fold(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/**
 * The items that hold every word of the query, whatever the case and accents.
 * One with a name equal to the query comes first, then those that start with it; otherwise the order is kept.
 */
export function search<T>(items: readonly T[], query: string, namesOf: (item: T) => readonly string[]): T[] {
  const wanted = fold(query).trim();
  const words = wanted.split(/\s+/);
  const [equal, starting, holding]: T[][] = [[], [], []];
  for (const item of items) {
    const names = namesOf(item).map(fold);
    if (names.includes(wanted)) equal.push(item);
    else if (names.some((name) => name.startsWith(wanted))) starting.push(item);
    else if (words.every((word) => names.some((name) => name.includes(word)))) holding.push(item);
  }
  return [...equal, ...starting, ...holding];
}
