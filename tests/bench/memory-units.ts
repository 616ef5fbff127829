// A memory of any size from the corpora. Beyond their own pairs it has variations on them, as a client's memory has
// many near repeats: halves of two sentences joined, words exchanged, other numbers.
import { corpus } from '../support/data.ts';

export interface Pair {
  readonly source: string;
  readonly target: string;
}

export const SETS = {
  'en-de': {
    stored: [
      'libreoffice-help-en-de/train',
      'libreoffice-ui-en-de/train',
      'multi30k/train',
      'wmt-en-de/newstest2017',
      'wmt-de-en/newstest2018',
    ],
    dev: ['libreoffice-help-en-de/dev', 'libreoffice-ui-en-de/dev', 'multi30k/val'],
    test: ['libreoffice-help-en-de/test', 'libreoffice-ui-en-de/test', 'multi30k/test2016', 'ntrex/test'],
  },
  'zh-en': {
    stored: ['libreoffice-help-en-zh/train', 'wmt-zh-en/newstest2018'],
    dev: ['libreoffice-help-en-zh/dev'],
    test: ['libreoffice-help-en-zh/test', 'ntrex/test'],
  },
};

/** Whole numbers below a limit, the same for the same seed. */
export function dice(seed: number): (limit: number) => number {
  return (limit) => Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * limit);
}

export function pairsOf(names: readonly string[], from: string, to: string): Pair[] {
  return names.flatMap((name) => {
    const targets = corpus(`${name}.${to}`);
    return corpus(`${name}.${from}`).map((source, line) => ({ source, target: targets[line] }));
  });
}

/** Words with the space after them, or Chinese characters. */
export const pieces = (text: string): string[] => text.match(/\p{sc=Han}|[^\s\p{sc=Han}]+\s*/gu) ?? [];

export function* unitsFrom(pairs: readonly Pair[], count: number): Generator<Pair> {
  const roll = dice(1);
  const cut = pairs.map(({ source, target }) => [pieces(source), pieces(target)]);
  for (let index = 0; index < count; index++) {
    if (index < pairs.length) {
      yield pairs[index];
      continue;
    }
    const [base, other] = [cut[roll(cut.length)], cut[roll(cut.length)]];
    const [from, length, number] = [roll(100) / 100, roll(2) ? 1 : 0.1 + roll(30) / 100, `${roll(5000)} `];
    const hasNumber = roll(4) === 0;
    const [source, target] = base.map((words, side) => {
      const [start, end] = [from, from + length].map((share) => Math.round(share * words.length));
      const [first, last] = [from, from + length].map((share) => Math.round(share * other[side].length));
      const middle = other[side].slice(Math.min(first, other[side].length - 1), last + 1);
      const parts = [words.slice(0, start), hasNumber ? [number] : [], middle, words.slice(end)];
      return parts
        .map((part) => part.join('').trim())
        .filter(Boolean)
        .join(' ');
    });
    yield { source, target };
  }
}
