import { fold, startsLower, withoutAccents } from '../text/case.ts';
import { textOf, type Span } from '../text/span.ts';
import { stopWordsOf } from '../text/stop-words.ts';
import { wordSpans } from '../text/words.ts';
import { english } from './grammar/english.ts';
import { german } from './grammar/german.ts';
import type { Grammar } from './grammar/grammar.ts';
import { lithuanian } from './grammar/lithuanian.ts';
import { grammarByStems } from './grammar/other.ts';
import { turkish } from './grammar/turkish.ts';

export interface Language {
  /** Without region or script. */
  readonly code: string;
  readonly grammar: Grammar;
  readonly stopWords: ReadonlySet<string>;
  /** Whether it writes compounds as one word. */
  readonly compounds: boolean;
  /** The words that were read lately. */
  readonly known: Map<string, Analysis>;
}

type Analysis = Pick<Word, 'folded' | 'plain' | 'stem' | 'kind'>;

export interface Word extends Span {
  readonly text: string;
  readonly folded: string;
  /** Folded, and without accents. */
  readonly plain: string;
  readonly stem: string;
  readonly language: Language;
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

const MOST_KNOWN = 20_000;
const HYPHENS = '-\u2010\u2011\u00ad';
const GRAMMARS: Record<string, Grammar | undefined> = {
  en: english,
  de: german,
  lt: lithuanian,
  tr: turkish,
};
const COMPOUNDING = new Set(['de', 'nl', 'af', 'sv', 'da', 'no', 'nb', 'nn', 'is', 'fi', 'et', 'hu']);

export function languageOf(tag: string): Language {
  const code = fold(tag, 'en').split(/[-_]/)[0];
  return {
    code,
    grammar: GRAMMARS[code] ?? grammarByStems(code),
    stopWords: stopWordsOf(code),
    compounds: COMPOUNDING.has(code),
    known: new Map(),
  };
}

export function phraseOf(text: string, language: Language): Phrase {
  const words: Word[] = [];
  wordSpans(text).forEach(({ start, end }, index, spans) => {
    const word = text.slice(start, end);
    if (HYPHENS.includes(word) && spans[index - 1]?.end === start && spans[index + 1]?.start === end) return;
    words.push(wordOf(word, start, language));
  });
  return { text, words };
}

export function wordOf(text: string, start: number, language: Language): Word {
  const { folded, plain, stem, kind } = language.known.get(text) ?? analyse(text, language);
  return { start, end: start + text.length, text, folded, plain, stem, language, kind };
}

function analyse(text: string, { code, grammar, stopWords, known }: Language): Analysis {
  const folded = fold(text, code);
  const kind = stopWords.has(folded) ? 'stop' : /[\p{L}\p{N}]/u.test(text) ? 'content' : 'punctuation';
  const analysis = { folded, plain: withoutAccents(folded), stem: grammar.stem(folded), kind } as const;
  if (known.size >= MOST_KNOWN) known.clear();
  known.set(text, analysis);
  return analysis;
}

/** Whether a hyphen joins this word to the next. */
export function isHyphenated({ text, words }: Phrase, index: number): boolean {
  const end = words[index]?.end;
  return words[index + 1]?.start === end + 1 && HYPHENS.includes(text[end]);
}

export function wordsIn(phrase: Phrase, { first, last }: Stretch): readonly Word[] {
  return phrase.words.slice(first, last + 1);
}

export function spanOf(phrase: Phrase, { first, last }: Stretch): Span {
  return { start: phrase.words[first].start, end: phrase.words[last].end };
}

function textIn(phrase: Phrase, stretch: Stretch): string {
  return textOf(phrase.text, spanOf(phrase, stretch));
}

export function indexesOf({ first, last }: Stretch): number[] {
  return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
}

/**
 * An equivalent without the stop words at its ends: the sentence supplies its own, inflected as it needs.
 * Capitals mark those that belong to the name, as in "Den Haag" and "Vitamin A".
 */
export function coreOf(equivalent: string, language: Language): Phrase {
  const phrase = phraseOf(equivalent, language);
  const belongs = (word: Word): boolean =>
    word.kind !== 'stop' ? !HYPHENS.includes(word.text) : !startsLower(word.text);
  const first = phrase.words.findIndex(belongs);
  if (first < 0 || (first === 0 && belongs(phrase.words[phrase.words.length - 1]))) return phrase;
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
