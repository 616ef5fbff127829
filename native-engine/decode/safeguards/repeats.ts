import { textOf, type Span } from '../../text/span.ts';
import { wordSpans } from '../../text/words.ts';

const LONGEST_PHRASE = 12;

/** How often the phrase of `length` items that ends before `end` stands there in a row. */
function timesInARow<T>(items: readonly T[], end: number, length: number): number {
  let matched = 0;
  while (end - 1 - matched - length >= 0 && items[end - 1 - matched] === items[end - 1 - matched - length])
    matched++;
  return 1 + Math.floor(matched / length);
}

/** The most times that any phrase stands in a row at the end of `items`. */
export function repeatsAtEnd<T>(items: readonly T[], end = items.length): number {
  let most = 1;
  for (let length = 1; length <= LONGEST_PHRASE; length++)
    most = Math.max(most, timesInARow(items, end, length));
  return most;
}

export function mostRepeats<T>(items: readonly T[]): number {
  return items.reduce((most, _, index) => Math.max(most, repeatsAtEnd(items, index + 1)), 1);
}

function wordsOf(text: string): { spans: Span[]; words: string[] } {
  const spans = wordSpans(text).filter((span) => /[\p{L}\p{N}]/u.test(textOf(text, span)));
  return { spans, words: spans.map((span) => textOf(text, span).toLowerCase()) };
}

/** The first copy of a word or phrase that `target` repeats more often than `source` gives cause for. */
export function stutter(source: string, target: string): Span | undefined {
  const { words: sourceWords } = wordsOf(source);
  const { spans, words } = wordsOf(target);
  const inSource = mostRepeats(sourceWords);
  for (let end = 2; end <= words.length; end++) {
    for (let length = 1; length <= LONGEST_PHRASE; length++) {
      const times = timesInARow(words, end, length);
      if (times <= inSource || /^[\d\s]+$/.test(words.slice(end - length, end).join(' '))) continue;
      // Grammar doubles words ("die die", "Sie sie", 谢谢) and lists echo phrases, but not a whole translation.
      const whole = times * length === words.length && words.join('').length > 2 * times;
      if (times > 2 || whole) return { start: spans[end - length - 1].end, end: spans[end - 1].end };
    }
  }
  return undefined;
}
