import { spansOf, type Span } from './span.ts';

const UNSPACED = String.raw`\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Thai}\p{scx=Lao}\p{scx=Khmer}\p{scx=Myanmar}`;
const WORD = new RegExp(String.raw`[[\p{L}\p{N}\p{M}]--[${UNSPACED}]]+|\S\p{M}*`, 'gv');

/**
 * The units that word alignment links: a run of letters and digits, or any other single character.
 * Scripts written without spaces give one unit a character.
 */
export function wordSpans(text: string): Span[] {
  return spansOf(text, WORD);
}

const IS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'v');
/** How many characters on each side the dictionary is shown. */
const CONTEXT = 12;
const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });

export function isUnspaced(text: string): boolean {
  return IS_UNSPACED.test(text);
}

/** In a script without spaces, `span` widened to the whole words that it touches, going by ICU's dictionary. */
export function wholeWords(text: string, span: Span): Span {
  const from = Math.max(0, span.start - CONTEXT);
  const words = segmenter.segment(text.slice(from, span.end + CONTEXT));
  const [first, last] = [span.start, span.end - 1].map((at) =>
    isUnspaced(text[at]) ? words.containing(at - from) : undefined,
  );
  return {
    start: first ? from + first.index : span.start,
    end: last ? from + last.index + last.segment.length : span.end,
  };
}
