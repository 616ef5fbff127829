import { fold, startsUpper } from '../../text/case.ts';
import { stemmerFor } from '../../text/stem.ts';
import type { Span } from '../../text/span.ts';
import type { Language } from '../phrase.ts';
import { commonWordsOf } from './common-words.ts';

/** A word as it is spelt. Each spelling is one object. */
export interface Spelling {
  readonly text: string;
  readonly folded: string;
  /** The same number for all words with one stem. */
  readonly stem: number;
  /** A `break` is punctuation, a number, a link or a placeholder. */
  readonly kind: 'content' | 'common' | 'break';
  readonly capital: boolean;
}

export interface Sentence {
  readonly text: string;
  readonly words: readonly Spelling[];
  /** Where each word starts. */
  readonly starts: readonly number[];
}

const UNSPACED = new Set(['zh', 'ja', 'th', 'lo', 'km', 'my']);
/** A word keeps its hyphens, and whatever else makes it a link, a file name or a placeholder. */
const WORD = /[%$]?[\p{L}\p{M}\p{N}]+(?:(?:[-_.@/\\]|:\/\/)[\p{L}\p{M}\p{N}]+)*|\{\w+\}|\S/gu;
const PLAIN_WORD = /^\p{L}[\p{L}\p{M}\p{N}-]*$/u;
const LONGEST_TEXT = 2000;

/** Reads one language's texts into whole words, and stems each spelling only once. */
export class Lexicon {
  readonly language: Language;
  readonly #common: ReadonlySet<string>;
  readonly #segmenter: Intl.Segmenter | undefined;
  readonly #spellings = new Map<string, Spelling>();
  readonly #stems = new Map<string, number>();

  constructor(language: Language) {
    this.language = language;
    this.#common = commonWordsOf(language);
    if (UNSPACED.has(language.code))
      this.#segmenter = new Intl.Segmenter(language.code, { granularity: 'word' });
  }

  /** How many words may translate so many. Where there are no spaces, the segmenter cuts terms small. */
  wordsFor(count: number): number {
    return this.#segmenter ? 2 * count : count;
  }

  read(whole: string): Sentence {
    const text = whole.slice(0, LONGEST_TEXT);
    const words: Spelling[] = [];
    const starts: number[] = [];
    const add = (word: string, start: number): void => {
      words.push(this.#spellings.get(word) ?? this.#learn(word));
      starts.push(start);
    };
    if (this.#segmenter) {
      for (const { segment, index } of this.#segmenter.segment(text)) if (segment.trim()) add(segment, index);
    } else for (let match; (match = WORD.exec(text));) add(match[0], match.index);
    return { text, words, starts };
  }

  /** Whether any text that was read has a word spelt so. */
  knows(text: string): boolean {
    return this.#spellings.has(text);
  }

  #learn(text: string): Spelling {
    const folded = fold(text, this.language.code);
    const kind = !PLAIN_WORD.test(text) ? 'break' : this.#common.has(folded) ? 'common' : 'content';
    const root = kind === 'content' ? (stemmerFor(this.language.code)?.(folded) ?? folded) : ` ${folded}`;
    const stem = this.#stems.get(root) ?? this.#stems.size;
    this.#stems.set(root, stem);
    const spelling = { text, folded, stem, kind, capital: startsUpper(text) } as const;
    this.#spellings.set(text, spelling);
    return spelling;
  }
}

/** `length` words of a sentence, from the word `first`. */
export interface Place {
  readonly sentence: Sentence;
  readonly first: number;
  readonly length: number;
}

export function wordsAt({ sentence, first, length }: Place): readonly Spelling[] {
  return sentence.words.slice(first, first + length);
}

export function spanAt({ sentence: { starts, words }, first, length }: Place): Span {
  const last = first + length - 1;
  return { start: starts[first], end: starts[last] + words[last].text.length };
}

export function textAt(place: Place): string {
  const { start, end } = spanAt(place);
  return place.sentence.text.slice(start, end);
}

/** The same for all forms of a phrase. */
export function keyAt(place: Place): string {
  return wordsAt(place)
    .map(({ stem }) => stem)
    .join();
}

/** Whether a capital here may be only that of a sentence's start. */
export function isOpening({ sentence: { words }, first }: Place): boolean {
  return (
    words
      .slice(0, first)
      .findLast(({ text }) => /[\p{L}.!?:…•]/u.test(text))
      ?.text.match(/^[.!?:…•]$/) !== null
  );
}

/** Every stretch of up to `longest` words that begins and ends with a content word and has no break in it. */
export function placesIn(sentence: Sentence, longest: number): Place[] {
  const { words } = sentence;
  const places: Place[] = [];
  for (let first = 0; first < words.length; first++) {
    if (words[first].kind !== 'content') continue;
    for (
      let length = 1;
      length <= longest && (words[first + length - 1]?.kind ?? 'break') !== 'break';
      length++
    ) {
      if (words[first + length - 1].kind === 'content') places.push({ sentence, first, length });
    }
  }
  return places;
}

/** The value that occurs most often, and of those the shortest, which is the likeliest to be uninflected. */
export function commonest(texts: readonly string[]): string {
  const groups = [...Map.groupBy(texts, (text) => text).values()];
  return groups.sort((a, b) => b.length - a.length || a[0].length - b[0].length)[0][0];
}

interface Node<T> {
  next?: Map<number, Node<T>>;
  value?: T;
}

/** Finds known phrases by their stems, in a time that does not depend on how many there are. */
export class PhraseFinder<T> {
  readonly #root: Node<T> = {};

  /** Returns the phrase's value: the one that it has, or else `value`. */
  add(place: Place, value: T): T {
    let node = this.#root;
    for (const { stem } of wordsAt(place)) {
      node.next ??= new Map();
      const child = node.next.get(stem) ?? {};
      node.next.set(stem, child);
      node = child;
    }
    return (node.value ??= value);
  }

  each(sentence: Sentence, visit: (value: T, place: Place) => void): void {
    const { words } = sentence;
    for (let first = 0; first < words.length; first++) {
      let node: Node<T> | undefined = this.#root;
      for (let last = first; node && last < words.length; last++) {
        node = node.next?.get(words[last].stem);
        if (node?.value !== undefined) visit(node.value, { sentence, first, length: last - first + 1 });
      }
    }
  }
}
