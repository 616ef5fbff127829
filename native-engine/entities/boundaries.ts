import { textOf, type Span } from '../text/span.ts';
import { isUnspaced, wholeWords } from '../text/words.ts';

/** The dictionary cuts these off the names that they belong to: 罗马|尼亚 is not Rome, nor 白|俄罗斯 Russia. */
const NAME_ENDING = /^(?:[尼利西比]{1,2}亚|斯坦|安纳)/;
const NAME_OPENING = /^[白内]$/;

/**
 * In a script without spaces, whether a span keeps to the words around it: 中国 is not in 发展中国家. One more
 * character may follow, as in 中国人. The dictionary cuts unknown names at random, so a long one is trusted.
 */
export function isWhole(text: string, span: Span): boolean {
  if (!isUnspaced(text[span.start]) && !isUnspaced(text[span.end - 1])) return true;
  const before =
    span.start > 0 ? wholeWords(text, { start: span.start - 1, end: span.start }) : { start: 0, end: 0 };
  if (NAME_OPENING.test(textOf(text, before)) || NAME_ENDING.test(text.slice(span.end, span.end + 3)))
    return false;
  const { start, end } = wholeWords(text, span);
  if (start === span.start && end === span.end) return true;
  const oneWord = wholeWords(text, { start, end: start + 1 }).end === end;
  const size = span.end - span.start;
  return oneWord ? start === span.start && end === span.end + 1 && size > 1 : size > 2;
}
