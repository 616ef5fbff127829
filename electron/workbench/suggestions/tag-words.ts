import type { Translation } from '../../../native-engine/decode/translation.ts';
import { textOf, type Span } from '../../../native-engine/text/span.ts';
import { wordSpans } from '../../../native-engine/text/words.ts';
import { isSpaced, type Flat } from './flatten.ts';

/** A piece of the translation that no tag may split. */
export interface TargetWord extends Span {
  readonly text: string;
  /** The source word that it translates. */
  readonly source: Span | undefined;
  /** It is that source word, letter for letter. */
  readonly sure: boolean;
  readonly punctuation: boolean;
  /** No space comes before it though more of its word does, as in "2.200" and "E-Mail". */
  readonly inWord: boolean;
}

/** A word that has a tag inside it in the source, as "H<1>2</1>O" has, is cut likewise if it was copied. */
export function targetWords(flat: Flat, { text, links }: Pick<Translation, 'text' | 'links'>): TargetWord[] {
  const linked = new Map(links.map((link) => [link.target.start, link.source]));
  const spans = wordSpans(text);
  const twins = findTwins(flat.text, text, spans);
  const twinned = new Set(Array.from(twins.values(), (source) => source.start));
  const cuts = new Set(flat.marks.map((mark) => mark.at));

  return spans.flatMap((span) => {
    const word = textOf(text, span);
    const punctuation = !/[\p{L}\p{N}]/u.test(word);
    const inWord =
      span.start > 0 &&
      isSpaced(word[0]) &&
      /^(?:\S[\p{L}\p{N}]|\S[^\p{L}\p{N}][\p{L}\p{N}])/u.test(text.slice(span.start - 1, span.start + 2));
    const link = linked.get(span.start);
    const source = twins.get(span) ?? (link && !twinned.has(link.start) ? link : undefined);
    const sure = source !== undefined && textOf(flat.text, source) === word;
    if (!sure) return { ...span, text: word, source, sure, punctuation, inWord };

    const pieces: TargetWord[] = [];
    for (let from = 0, to = 1; to <= word.length; to++) {
      if (to < word.length && !cuts.has(source.start + to)) continue;
      pieces.push({
        start: span.start + from,
        end: span.start + to,
        text: word.slice(from, to),
        source: { start: source.start + from, end: source.start + to },
        sure,
        punctuation,
        inWord: inWord || from > 0,
      });
      from = to;
    }
    return pieces;
  });
}

/**
 * For each target word that is once in the source and once in the target, the source word. That is surer
 * than attention, unless the word is short enough to be a chance likeness.
 */
function findTwins(source: string, target: string, spans: readonly Span[]): Map<Span, Span> {
  const originals = Map.groupBy(wordSpans(source), (span) => textOf(source, span));
  const twins = new Map<Span, Span>();
  for (const [word, copies] of Map.groupBy(spans, (span) => textOf(target, span))) {
    const [original, another] = originals.get(word) ?? [];
    const telling = word.length > 3 || /^\p{Lu}.*\p{Lu}|\p{N}/u.test(word);
    if (telling && original && !another && copies.length === 1) twins.set(copies[0], original);
  }
  return twins;
}
