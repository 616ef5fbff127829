import type { BreakRule } from './read.ts';

/**
 * Finds the places in a text where the rules break it, in order. `proposed` are breaks unless a rule says no.
 * `onTry` is called before each use of a rule.
 */
export function breakFinder(
  rules: readonly BreakRule[],
  onTry: () => void,
): (text: string, proposed: readonly number[]) => number[] {
  // Only the few rules that break search the text. The many exceptions are asked about the places that those find.
  const patterns = rules.map(({ breaks, before, after }) =>
    breaks ? new RegExp(`(?:${before})(?=${after})`, 'gv') : new RegExp(`(?=${after})(?<=${before})`, 'yv'),
  );
  return (text, proposed) => {
    const exceptions: RegExp[] = [];
    const decided = new Map<number, boolean>();
    const decide = (place: number): void => {
      if (decided.has(place)) return;
      const isExcepted = exceptions.some((exception) => {
        onTry();
        exception.lastIndex = place;
        return exception.test(text);
      });
      decided.set(place, !isExcepted);
    };
    patterns.forEach((pattern) => {
      onTry();
      if (pattern.sticky) exceptions.push(pattern);
      else for (const match of text.matchAll(pattern)) decide(match.index + match[0].length);
    });
    proposed.forEach(decide);
    return [...decided].flatMap(([place, breaks]) => (breaks ? place : [])).sort((a, b) => a - b);
  };
}
