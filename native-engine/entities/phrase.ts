import { fold, startsLower } from '../text/case.ts';
import { textOf, type Span } from '../text/span.ts';
import { stemmerFor, type Stemmer } from '../text/stem.ts';
import { stopWordsOf } from '../text/stop-words.ts';
import { wordSpans } from '../text/words.ts';

export interface Language {
  /** Without region or script. */
  readonly code: string;
  readonly stem: Stemmer;
  readonly stopWords: ReadonlySet<string>;
}

export interface Word extends Span {
  readonly text: string;
  readonly folded: string;
  readonly stem: string;
  readonly kind: 'content' | 'stop' | 'punctuation';
}

/** A text and its words. A hyphen inside a compound is no word, so that "New-York" matches "New York". */
export interface Phrase {
  readonly text: string;
  readonly words: readonly Word[];
}

/** Words of a phrase by index, from `first` to `last` inclusive. */
export interface Stretch {
  readonly first: number;
  readonly last: number;
}

const HYPHENS = '-\u2010\u2011\u00ad';

export function languageOf(tag: string): Language {
  const code = fold(tag, 'en').split(/[-_]/)[0];
  return { code, stem: stemmerFor(code), stopWords: stopWordsOf(code) };
}

export function phraseOf(text: string, language: Language): Phrase {
  const words: Word[] = [];
  wordSpans(text).forEach(({ start, end }, index, spans) => {
    const word = text.slice(start, end);
    if (HYPHENS.includes(word) && spans[index - 1]?.end === start && spans[index + 1]?.start === end) return;
    const folded = fold(word, language.code);
    const kind = language.stopWords.has(folded)
      ? 'stop'
      : /[\p{L}\p{N}]/u.test(word)
        ? 'content'
        : 'punctuation';
    words.push({ start, end, text: word, folded, stem: language.stem(folded), kind });
  });
  return { text, words };
}

export function wordsIn(phrase: Phrase, { first, last }: Stretch): readonly Word[] {
  return phrase.words.slice(first, last + 1);
}

export function spanOf(phrase: Phrase, { first, last }: Stretch): Span {
  return { start: phrase.words[first].start, end: phrase.words[last].end };
}

export function textIn(phrase: Phrase, stretch: Stretch): string {
  return textOf(phrase.text, spanOf(phrase, stretch));
}

export function indexesOf({ first, last }: Stretch): number[] {
  return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
}

/** Each place where `pattern` occurs in `phrase`, word for word by the test `same`. */
export function occurrences(
  phrase: Phrase,
  pattern: readonly Word[],
  same: (word: Word, expected: Word) => boolean,
): Stretch[] {
  const found: Stretch[] = [];
  for (let first = 0; first + pattern.length <= phrase.words.length; first++) {
    if (pattern.every((expected, offset) => same(phrase.words[first + offset], expected))) {
      found.push({ first, last: first + pattern.length - 1 });
    }
  }
  return found;
}

/**
 * An equivalent without the stop words at its ends: the sentence supplies its own, inflected as it needs.
 * Capitals mark those that belong to the name, as in "Den Haag" and "Vitamin A".
 */
export function coreOf(equivalent: string, language: Language): Phrase {
  const phrase = phraseOf(equivalent, language);
  const belongs = (word: Word): boolean => word.kind !== 'stop' || !startsLower(word.text);
  const first = phrase.words.findIndex(belongs);
  if (first < 0) return phrase;
  return phraseOf(textIn(phrase, { first, last: phrase.words.findLastIndex(belongs) }), language);
}

/** Whether a capital on this word may be only that of a sentence's start. */
export function opensSentence({ words }: Phrase, index: number): boolean {
  for (let before = index - 1; before >= 0; before--) {
    if (words[before].kind !== 'punctuation') return false;
    if (/[.!?:…]/.test(words[before].text)) return true;
  }
  return true;
}
