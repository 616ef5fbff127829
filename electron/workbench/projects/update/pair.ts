import { foldedWords, likeness } from '../../memory/words.ts';

/** A less similar text is another sentence, whose translation would only mislead. */
const LEAST_LIKENESS = 60;
const MOST_COMPARED = 50;
const MOST_WORDS = 2000;

/** Something in a version of a document. `label` is a name that its file gives it, which does not shift. */
export interface Item {
  readonly text: string;
  readonly label: string | null;
}

type Key = (items: readonly Item[], at: number) => unknown;

const around =
  (before: number, after: number, labelled: boolean): Key =>
  (items, at) => [
    items.slice(Math.max(0, at - before), at + after + 1).map(({ text }) => text),
    labelled && items[at].label,
  ];

/** From the surest sign that two items with the same text are the same one, to none. */
const KEYS: readonly Key[] = [
  around(1, 1, true),
  (items, at) => items[at].label !== null && [items[at].text, items[at].label],
  around(1, 1, false),
  around(1, 0, false),
  around(0, 1, false),
  around(0, 0, false),
];

/** Pairs the items of two versions, each at most once. */
export class Pairing<Old extends Item, New extends Item> {
  readonly earlier = new Map<New, Old>();
  readonly taken = new Set<Old>();

  add(later: New, earlier: Old): void {
    this.earlier.set(later, earlier);
    this.taken.add(earlier);
  }

  /** Those with the same text, wherever they have moved. Repeats are told apart by their neighbours, then by order. */
  addSame(olds: readonly Old[], news: readonly New[]): void {
    for (const keyOf of KEYS) {
      const free = [...olds.keys()].filter((at) => !this.taken.has(olds[at])).reverse();
      const byKey = Map.groupBy(free, (at) => JSON.stringify(keyOf(olds, at)));
      for (const [at, item] of news.entries()) {
        const key = !this.earlier.has(item) && keyOf(news, at);
        const found = key ? byKey.get(JSON.stringify(key))?.pop() : undefined;
        if (found !== undefined) this.add(item, olds[found]);
      }
    }
  }

  /** The most similar first. Each is compared with those that share its rarest words. */
  addSimilar(olds: readonly Old[], news: readonly New[]): void {
    const worded = <T extends Item>(items: readonly T[]): { item: T; words: string[] }[] =>
      items.map((item) => ({ item, words: foldedWords(item.text).slice(0, MOST_WORDS) }));
    const uses = worded(olds.filter((item) => !this.taken.has(item))).flatMap((old) =>
      Array.from(new Set(old.words), (word) => ({ word, old })),
    );
    const byWord = Map.groupBy(uses, ({ word }) => word);
    const pairs = worded(news.filter((item) => !this.earlier.has(item))).flatMap(({ item, words }) => {
      const sharing = Array.from(new Set(words), (word) => byWord.get(word) ?? [])
        .sort((a, b) => a.length - b.length)
        .values()
        .flatMap((some) => some)
        .take(MOST_COMPARED)
        .map(({ old }) => old);
      return Array.from(new Set(sharing), (old) => ({
        later: item,
        earlier: old.item,
        percent: likeness(words, old.words),
      })).filter(({ percent }) => percent >= LEAST_LIKENESS);
    });
    for (const { later, earlier } of pairs.sort((a, b) => b.percent - a.percent))
      if (!this.earlier.has(later) && !this.taken.has(earlier)) this.add(later, earlier);
  }
}
