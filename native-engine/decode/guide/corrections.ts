import { overlaps, textOf, type Span } from '../../text/span.ts';
import { isTermWord } from '../../text/terms.ts';
import type { WordAttention } from '../alignment.ts';
import type { ReadPair } from '../reader.ts';
import type { Scored } from '../scorer.ts';
import type { Link } from '../translation.ts';

/** A term that the translator put in place of the model's. */
export interface Correction {
  /** The source words that it translates, in small letters. */
  readonly words: readonly string[];
  readonly term: string;
  /** Undefined where the term opened its sentence, and so its own letter case is not known. */
  readonly capital: boolean | undefined;
}

/** A word with less surprise than this, in nats, is as much the model's choice as the translator's. */
const SURPRISING = 1.5;
/** Where more of a sentence's other words than this share are surprising, it was reworded, not corrected. */
const REWORDED = 0.12;
/** A compound also translates a source word that no other word does, if that has this share of its main one's attention. */
const PART = 0.4;

/** The terms that stand out in a sentence which is otherwise much as the base model would have written it. */
export function correctionsIn(
  { source, target }: ReadPair,
  { logProbs }: Scored,
  links: readonly Link[],
  { sourceWords, targetWords, weights }: WordAttention,
  stopWords: readonly ReadonlySet<string>[],
): Correction[] {
  const isTerm = (word: string): boolean => isTermWord(word) && !stopWords.some((list) => list.has(word));
  const worded = links.filter((link) => /\p{L}/u.test(textOf(target.text, link.target)));
  const surprising = worded.map((link) => {
    const surprise = target.tokens.reduce(
      (sum, token, index) => (token && overlaps(token, link.target) ? sum - logProbs[index] : sum),
      0,
    );
    return surprise > SURPRISING;
  });

  const corrections: Correction[] = [];
  for (let first = 0, last = 0; first < worded.length; first = last = last + 1) {
    while (worded[last + 1]?.source === worded[first].source) last++;
    // A new term often brings a new article, after which the model can guess the term.
    const article =
      first > 0 && worded[first - 1].target.end - worded[first - 1].target.start <= 5 ? first - 1 : first;
    const others = surprising.toSpliced(article, last + 1 - article);
    if (
      !surprising.slice(article, last + 1).includes(true) ||
      others.filter(Boolean).length > REWORDED * others.length
    )
      continue;

    const phrase = worded.slice(first, last + 1).map((link) => link.target);
    const content = phrase.filter((word) => isTerm(textOf(target.text, word).toLowerCase()));
    // In a heading, a whole reordered phrase can look like one word's translation.
    if (content.length === 0 || (content.length > 1 && others.length < 2)) continue;
    const span: Span = { start: content[0].start, end: content[content.length - 1].end };
    const drawn = sourceWords.map((_, column) =>
      content.reduce((sum, word) => sum + weights[targetWords.indexOf(word)][column], 0),
    );
    const words = sourceWords.map((word) => textOf(source.text, word).toLowerCase());
    const main = sourceWords.indexOf(worded[first].source);
    const isPart = (column: number): boolean =>
      drawn[column] >= PART * drawn[main] &&
      isTerm(words[column]) &&
      (column === main || !worded.some((link) => link.source === sourceWords[column]));
    if (!isPart(main)) continue;
    let [from, to] = [main, main + 1];
    while (isPart(from - 1)) from--;
    while (isPart(to)) to++;
    const term = textOf(target.text, span);
    corrections.push({
      words: words.slice(from, to),
      term,
      capital: span.start > 0 ? /^\p{Lu}/u.test(term) : undefined,
    });
  }
  return corrections;
}
