import { alignSentences } from '../../electron/workbench/memory/align/sentences.ts';
import { dice, type Pair } from '../bench/memory-units.ts';

/**
 * Aligns two documents made of these pairs, in which 5% of the sentences of each side are dropped and 5% are merged
 * with the next. Nothing tells where paragraphs start. A pair counts only if it has exactly the right sentences.
 */
export function alignSpoilt(pairs: readonly Pair[], seed: number) {
  const roll = dice(seed);
  const sides: string[][] = [[], []];
  const wanted = new Set<string>();
  for (let at = 0; at < pairs.length;) {
    const kind = roll(20);
    const some = pairs.slice(at, (at += kind === 2 || kind === 3 ? 2 : 1));
    const parts = [some.map(({ source }) => source), some.map(({ target }) => target)];
    if (kind < 4) parts[kind % 2] = kind < 2 ? [] : [parts[kind % 2].join(' ')];
    const [i, j] = parts.map((part, side) => sides[side].push(...part));
    if (kind >= 2) wanted.add([i, parts[0].length, j, parts[1].length].join());
  }
  const [source, target] = sides.map((texts) => texts.map((text) => ({ text, startsParagraph: true })));
  const beads = alignSentences(source, target).filter(({ a, b }) => a > 0 && b > 0);
  const wrong = beads.filter(({ i, a, j, b }) => !wanted.has([i, a, j, b].join()));
  const doubted = (some) => some.filter(({ doubtful }) => doubtful).length;
  return {
    wanted: wanted.size,
    given: beads.length,
    wrong: wrong.length,
    doubted: doubted(beads),
    caught: doubted(wrong),
  };
}
