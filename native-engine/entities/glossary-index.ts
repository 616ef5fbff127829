import { isAllCapitals, startsLower, startsUpper } from '../text/case.ts';
import type { LanguagePair } from '../text/languages.ts';
import { overlaps, spansOf, type Span } from '../text/span.ts';
import type { Entry } from './entry.ts';
import { languageOf, opensSentence, phraseOf, spanOf, wordsIn } from './phrase.ts';
import type { Language, Phrase, Stretch, Word } from './phrase.ts';

/** Words of a source that the glossary knows. */
export interface Match extends Span, Stretch {
  /** Never empty. Several where the words can be read in several ways, the likeliest first. */
  readonly entries: readonly Entry[];
  /** They may be another name: they have a capital that nothing explains, or share only a stem. */
  readonly uncertain: boolean;
}

interface Listing {
  readonly form: string;
  readonly rank: number;
  readonly entry: Entry;
}

/** A tree of stems, in which each path spells a source phrase. */
interface Node {
  next?: Map<string, Node>;
  listings?: Listing[];
}

const SHORTEST_SURE_STEM = 4;

/** Links, addresses, file names, identifiers and placeholders: a word inside one is not that word. */
const CODE = /(?<![\w.@\\-])(?:\w+:\/\/[!-~]+|[\w-]+(?:[@\\]|\.(?=[a-z]{2}))[\w.@\\/-]+|\w*_\w*)|\{\w+\}/g;

/** Glossary entries, ready for look-up. The time for a source does not depend on the number of entries. */
export class GlossaryIndex {
  readonly from: Language;
  readonly to: Language;
  readonly #root: Node = {};

  /** Of entries with the same source, as from two glossaries, the first wins. */
  constructor(entries: Iterable<Entry>, languages: LanguagePair) {
    this.from = languageOf(languages.from);
    this.to = languageOf(languages.to);
    for (const entry of entries) this.add(entry);
  }

  /** Of entries with the same source, that of the lowest `rank` wins, and then the first to be added. */
  add(entry: Entry, rank = 0): void {
    for (const form of [entry.source, ...(entry.sourceForms ?? [])]) {
      const node = this.#nodeOf(form);
      node.listings = [...(node.listings ?? []), { form, entry, rank }].sort((a, b) => a.rank - b.rank);
    }
  }

  /** Takes out the very object that was added. An entry that it had hidden counts again. */
  remove(entry: Entry): void {
    for (const form of [entry.source, ...(entry.sourceForms ?? [])]) {
      const node = this.#nodeOf(form);
      node.listings = node.listings?.filter((listing) => listing.entry !== entry);
    }
  }

  /** From left to right, the longest match at each place. Matches do not overlap. */
  find(source: Phrase): Match[] {
    const codes = spansOf(source.text, CODE);
    const matches: Match[] = [];
    for (let first = 0; first < source.words.length; first++) {
      const match = this.#longestAt(source, first);
      if (!match || codes.some((code) => cuts(match, code))) continue;
      matches.push(match);
      first = match.last;
    }
    return matches;
  }

  #nodeOf(form: string): Node {
    let node = this.#root;
    for (const { stem } of phraseOf(form, this.from).words) {
      node.next ??= new Map();
      const child = node.next.get(stem) ?? {};
      node.next.set(stem, child);
      node = child;
    }
    return node;
  }

  #longestAt(source: Phrase, first: number): Match | undefined {
    let longest: Match | undefined;
    let node: Node | undefined = this.#root;
    for (let last = first; node && last < source.words.length; last++) {
      node = node.next?.get(source.words[last].stem);
      if (node?.listings) longest = this.#match(source, { first, last }, node.listings) ?? longest;
    }
    return longest;
  }

  /** Stems ignore case and endings; this weighs them again. */
  #match(source: Phrase, stretch: Stretch, listings: readonly Listing[]): Match | undefined {
    const words = wordsIn(source, stretch);
    const telling = startsUpper(words[0].text) && !opensSentence(source, stretch.first);
    const shouted = isAllCapitals(source.text);
    const readings = listings.flatMap(({ form, entry }, place) => {
      if (listings.findIndex((other) => other.form === form) < place) return [];
      const listed = phraseOf(form, this.from).words;
      if (!listed.every((word, index) => this.#canBe(words[index], word))) return [];
      const capitalised = telling && !shouted && startsLower(form);
      const inflected = listed.some((word, index) => word.folded !== words[index].folded);
      const loose = startsUpper(form) && listed.length === 1 && sharesOnlyStem(words[0], listed[0]);
      return { entry, uncertain: capitalised || loose, rank: 2 * Number(capitalised) + Number(inflected) };
    });
    const rank = Math.min(...readings.map((reading) => reading.rank));
    const best = readings.filter((reading) => reading.rank === rank);
    if (best.length === 0) return undefined;
    const entries = best.map((reading) => reading.entry);
    return { ...stretch, ...spanOf(source, stretch), entries, uncertain: best[0].uncertain };
  }

  /** "Turkey" is not "turkey", nor "US" "Us". An English name takes a plural, but "Wales" has no singular. */
  #canBe(word: Word, listed: Word): boolean {
    if (isAllCapitals(listed.text)) return isAllCapitals(word.text.slice(0, listed.text.length));
    if (!startsUpper(listed.text)) return true;
    const whole =
      word.folded.length >= listed.folded.length && word.folded.startsWith(listed.folded.slice(0, -1));
    return startsUpper(word.text) && (whole || this.from.code !== 'en');
  }
}

/** Stemmers cut names down as they do words, so that "Palu" meets "Palau", and "Hart" meets "Hartum". */
function sharesOnlyStem(word: Word, listed: Word): boolean {
  if (word.folded.startsWith(listed.folded)) return false;
  return listed.stem.length < SHORTEST_SURE_STEM || word.folded === listed.stem;
}

/** An entry may be a whole code, such as "Node.js", but not a part of one. */
function cuts(match: Span, code: Span): boolean {
  return overlaps(match, code) && (code.start < match.start || code.end > match.end + 1);
}
