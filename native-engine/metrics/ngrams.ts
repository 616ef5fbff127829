/** How often each n-gram occurs. */
export type Counts = Map<string, number>;

// eslint-disable-next-line no-control-regex -- sacreBLEU splits where Python does, which includes these.
const SPACE = /[\p{White_Space}\x1c-\x1f]+/u;

export function splitAtSpaces(text: string): string[] {
  return text.split(SPACE).filter((part) => part !== '');
}

export function countNgrams(items: readonly string[], n: number): Counts {
  const counts: Counts = new Map();
  for (let start = 0; start + n <= items.length; start++) {
    let ngram = items[start];
    for (let next = start + 1; next < start + n; next++) ngram += ` ${items[next]}`;
    counts.set(ngram, (counts.get(ngram) ?? 0) + 1);
  }
  return counts;
}

export function ngramTotal(items: readonly string[], n: number): number {
  return Math.max(0, items.length - n + 1);
}

/** The hypothesis's n-grams that a reference has, each at most as often as any one reference has it. */
export function clippedMatches(hypothesis: Counts, references: readonly Counts[]): number {
  let matches = 0;
  for (const [ngram, count] of hypothesis) {
    matches += Math.min(count, Math.max(...references.map((reference) => reference.get(ngram) ?? 0)));
  }
  return matches;
}

/** Turns one list for each reference set into one list for each segment. */
export function referencesBySegment(
  hypotheses: readonly string[],
  references: readonly (readonly string[])[],
): string[][] {
  if (references.length === 0) throw new Error('A score needs at least one reference.');
  for (const { length } of references) {
    if (length !== hypotheses.length) {
      throw new Error(`There are ${hypotheses.length} hypotheses but ${length} references.`);
    }
  }
  return hypotheses.map((_, index) => references.map((set) => set[index]));
}
