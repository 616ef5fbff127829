import { overlaps, textOf, type Span } from '../../../native-engine/text/span.ts';
import type { Mark } from './flatten.ts';
import type { TargetWord } from './tag-words.ts';

/** A mark and its place in the target: gap `n` lies before word `n`. */
export interface Placed {
  readonly mark: Mark;
  readonly gap: number;
}

/** A pair of tags with all that it holds, or a lone tag. The span is in the flat source. */
interface Node extends Span {
  readonly open: Mark;
  readonly close?: Mark;
  readonly children: readonly Node[];
}

/** Target words from gap `from` to gap `to`. */
interface Range {
  readonly from: number;
  readonly to: number;
}

interface Sentences {
  readonly source: string;
  readonly words: readonly TargetWord[];
}

/** Finds a gap for every mark. The result is in target order and as well nested as the source. */
export function chooseGaps(source: string, marks: readonly Mark[], words: readonly TargetWord[]): Placed[] {
  const whole = { start: 0, end: source.length };
  return place({ source, words }, treeOf(marks), whole, { from: 0, to: words.length });
}

/** A paired tag that lacks its partner counts as a lone one. */
function treeOf(marks: readonly Mark[]): Node[] {
  const nodes: Node[] = [];
  for (const mark of marks) {
    const opens = ({ open, close }: Node): boolean =>
      !close && open.tag.kind === 'open' && open.tag.id === mark.tag.id;
    const at = mark.tag.kind === 'close' ? nodes.findLastIndex(opens) : -1;
    const [first, ...children] = at < 0 ? [] : nodes.splice(at);
    nodes.push(
      first
        ? { ...first, close: mark, end: mark.at, children }
        : { open: mark, start: mark.at, end: mark.at, children },
    );
  }
  return nodes;
}

/** Places sibling nodes, which lie in `outer` in the source, within `room` in the target. */
function place(sentences: Sentences, nodes: readonly Node[], outer: Span, room: Range): Placed[] {
  const ranges = new Map<Node, Range>();
  const owners = new Map<number, Node>();
  const claim = (node: Node, range: Range | undefined): void => {
    if (!range) return;
    ranges.set(node, range);
    for (let index = range.from; index < range.to; index++) owners.set(index, node);
  };
  const pairs = nodes.filter((node) => !isBlank(sentences, node.start, node.end));
  for (const pair of pairs) {
    const whole = isBlank(sentences, outer.start, pair.start) && isBlank(sentences, pair.end, outer.end);
    claim(pair, whole ? room : copiedRange(sentences, pair, room, owners));
  }
  for (const pair of pairs) if (!ranges.has(pair)) claim(pair, linkedRange(sentences, pair, room, owners));
  for (const pair of pairs) {
    if (!ranges.has(pair)) claim(pair, guessedRange(sentences, pair, outer, room, owners));
  }

  // Lone tags keep their order, since one may open what a later one ends.
  let earliest = room.from;
  for (const node of nodes) {
    if (ranges.has(node)) continue;
    earliest = bestGap(sentences, node, outer, room, owners, earliest);
    ranges.set(node, { from: earliest, to: earliest });
  }
  return [...ranges]
    .sort(([, a], [, b]) => a.from - b.from || a.to - b.to)
    .flatMap(([node, range]) => [
      { mark: node.open, gap: range.from },
      ...place(sentences, node.children, node, range),
      ...(node.close ? [{ mark: node.close, gap: range.to }] : []),
    ]);
}

function isBlank({ source }: Sentences, start: number, end: number): boolean {
  return source.slice(start, end).trim() === '';
}

function linksInto({ source }: TargetWord, pair: Span): boolean {
  return source !== undefined && overlaps(source, pair);
}

/** Free words that repeat what the pair holds letter for letter, as a name or a code does. */
function copiedRange(
  { source, words }: Sentences,
  pair: Node,
  room: Range,
  owners: ReadonlyMap<number, Node>,
): Range | undefined {
  const held = textOf(source, pair).replace(/\s/g, '');
  let best: Range | undefined;
  let mostLinks = 0;
  for (let from = room.from; from < room.to; from++) {
    let [to, length, links] = [from, 0, 0];
    for (; to < room.to && !owners.has(to) && held.startsWith(words[to].text, length); to++) {
      length += words[to].text.length;
      if (linksInto(words[to], pair)) links++;
    }
    if (length === held.length && links > mostLinks) [best, mostLinks] = [{ from, to }, links];
  }
  return best;
}

/** The run of free words with the most links into the pair and the fewest out of it. */
function linkedRange(
  sentences: Sentences,
  pair: Node,
  room: Range,
  owners: ReadonlyMap<number, Node>,
): Range | undefined {
  const punctuated = /[^\p{L}\p{N}\s]/u.test(sentences.source.slice(pair.start, pair.end));
  const worth = (word: TargetWord): number => {
    const { source, punctuation, sure } = word;
    const inside = linksInto(word, pair);
    if (punctuation) return inside && punctuated ? 0.5 : -0.2;
    if (!source) return -0.1;
    return (inside ? 1 : -0.9) * (sure ? 2 : 1);
  };
  let best: Range | undefined;
  let bestSum = 0;
  let sum = 0;
  for (let index = room.from, from = index; index < room.to; index++) {
    sum = owners.has(index) ? 0 : sum + worth(sentences.words[index]);
    if (sum <= 0) [from, sum] = [index + 1, 0];
    if (sum > bestSum) [best, bestSum] = [{ from, to: index + 1 }, sum];
  }
  return best && withEdges(sentences, pair, best, (index) => index < room.to && !owners.has(index));
}

/** A comma or the like stays outside unless the source has one inside. The dots of a menu item's "Open…" go inside. */
function withEdges(
  { source, words }: Sentences,
  pair: Node,
  range: Range,
  isFree: (index: number) => boolean,
): Range {
  let { to } = range;
  const endsInWord = /[\p{L}\p{N}]$/u.test(textOf(source, pair).trim());
  while (endsInWord && to - 1 > range.from && /^[.,;:!?]$/.test(words[to - 1].text)) to--;
  const dots = isFree(to) && words[to].text === '…' && words[to].start === words[to - 1].end;
  return {
    from: range.from,
    to: to + Number(dots && !/^\s*(…|\.\.\.)/.test(source.slice(pair.end, pair.end + 9))),
  };
}

/** With no link into a pair, it takes the free word nearest to where it would stand. */
function guessedRange(
  sentences: Sentences,
  pair: Node,
  outer: Span,
  room: Range,
  owners: ReadonlyMap<number, Node>,
): Range | undefined {
  const gap = bestGap(sentences, pair, outer, room, owners, room.from);
  const from = [gap, gap - 1, gap + 1, gap - 2].find(
    (index) =>
      index >= room.from && index < room.to && !owners.has(index) && !sentences.words[index].punctuation,
  );
  return from === undefined ? undefined : { from, to: from + 1 };
}

/** The gap that the fewest links cross, by preference beside the translations of the node's neighbours. */
function bestGap(
  sentences: Sentences,
  node: Node,
  outer: Span,
  room: Range,
  owners: ReadonlyMap<number, Node>,
  earliest: number,
): number {
  if (isBlank(sentences, outer.start, node.start)) return earliest;
  if (isBlank(sentences, node.end, outer.end)) return room.to;
  const { words } = sentences;
  const expected =
    room.from + ((room.to - room.from) * (node.start - outer.start)) / (outer.end - outer.start);
  const touches = (start: number, end: number): boolean => start <= end && isBlank(sentences, start, end);
  const { before, parts } = node.open;
  const { after } = node.close ?? node.open;
  let best = room.to;
  let lowest = Infinity;
  let crossings = 0;
  for (let gap = room.from; gap <= room.to; gap++) {
    const left = gap > room.from ? words[gap - 1] : undefined;
    const right = gap < room.to ? words[gap] : undefined;
    if (left?.source) crossings += left.source.start >= node.start ? 1 : -1;
    if (gap < earliest || (owners.has(gap) && owners.get(gap) === owners.get(gap - 1))) continue;
    let cost = crossings + Math.abs(gap - expected) / (words.length + 1);
    if (!left || !right) cost += words.length + 6;
    else if (right.inWord && (before || after || parts)) cost += words.length;
    // A tag that clings to a word, as a footnote's does, follows it further than one between spaces.
    if (left?.source && touches(left.source.end, node.start)) cost -= before || parts ? 0.75 : 3;
    if (right?.source && touches(node.end, right.source.start)) cost -= after || parts ? 0.75 : 3;
    if (cost < lowest) [best, lowest] = [gap, cost];
  }
  return best;
}
