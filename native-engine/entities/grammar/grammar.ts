import type { Span } from '../../text/span.ts';
import type { Phrase, Stretch, Word } from '../phrase.ts';

/** What the rules look at in a word. */
export type Spelt = Pick<Word, 'text' | 'folded' | 'stem'>;

/** Target words that an equivalent is to replace, and what is known of their role in the sentence. */
export interface Slot extends Stretch {
  readonly target: Phrase;
  readonly equivalent: Phrase;
  /** The listed or source word of which the last target word is a form, if any. */
  readonly lemma: Spelt | undefined;
  /** Where the lemma lies, if it is only a part of a compound. */
  readonly part?: Span;
  /** The words are the equivalent misspelt or untranslated, so the sentence around them suits it already. */
  readonly alike: boolean;
  readonly name: boolean;
  /** The source has the entry in the plural. */
  readonly plural: boolean;
  /** The source's own marking of the role, where the target words show none. */
  readonly role: 'place' | 'owner' | undefined;
}

/** Text for a span of the target, which holds the slot and any suffix or article that changes with it. */
export interface Filling extends Span {
  readonly text: string;
}

/** How a language inflects. All words are folded. */
export interface Grammar {
  /** What all forms of a listed word share. */
  stem(listed: string): string;
  /** Among these is the `stem` of every word that this one is a form of. */
  stems(word: string): string[];
  /** Whether `word` is an inflected form of `listed`. A derived word is not. */
  inflects(word: Spelt, listed: Spelt): boolean;
  /** The equivalent, inflected for a slot. Undefined where that cannot be done safely. */
  fill(slot: Slot): Filling | undefined;
  /** Whether a text ends in an article that surely cannot go with the noun, in either number. */
  clashes?(before: Phrase, noun: Spelt): boolean;
  /** The particle and the rest of a verb that a clause can pull apart. */
  separate?(listed: Spelt): [particle: string, verb: Spelt] | undefined;
}

/** The beginnings of a word that leave at most `most` letters off. */
export function beginnings(word: string, most: number): string[] {
  const found = [word];
  for (let end = word.length - 1; end >= Math.max(2, word.length - most); end--)
    found.push(word.slice(0, end));
  return found;
}

/** Reads `go went gone,see saw seen` as the first word of its group for each of the others. */
export function irregulars(groups: string): ReadonlyMap<string, string> {
  return new Map(
    groups.split(/,\s*/).flatMap((group) => {
      const [lemma, ...forms] = group.split(' ');
      return forms.map((form) => [form, lemma] as const);
    }),
  );
}

export function filledWith({ target, first, last }: Slot, text: string): Filling {
  return { start: target.words[first].start, end: target.words[last].end, text };
}

/** A phrase's text with each word put through `change`. */
export function rewritten({ text, words }: Phrase, change: (word: Word, index: number) => string): string {
  return words
    .map((word, index) => text.slice(words[index - 1]?.end ?? 0, word.start) + change(word, index))
    .join('');
}
