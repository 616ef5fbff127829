import { isAllCapitals, startsLower, startsUpper } from '../text/case.ts';
import type { LanguagePair } from '../text/languages.ts';
import { overlaps, spansOf, type Span } from '../text/span.ts';
import type { Entry } from './entry.ts';
import { languageOf, opensSentence, phraseOf, spanOf, wordsIn } from './phrase.ts';
import type { Language, Phrase, Stretch } from './phrase.ts';

/** Words of a source that the glossary knows. */
export interface Match extends Span, Stretch {
  /** Never empty. Several where the words can be read in several ways, the likeliest first. */
  readonly entries: readonly Entry[];
  /** The source has a capital that neither the entry nor a sentence's start explains. */
  readonly capitalised: boolean;
}

interface Listing {
  readonly form: string;
  readonly entry: Entry;
}

/** A tree of stems, in which each path spells a source phrase. */
interface Node {
  next?: Map<string, Node>;
  listings?: Listing[];
}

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
    for (const entry of entries) {
      for (const form of [entry.source, ...(entry.sourceForms ?? [])]) this.#add({ form, entry });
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

  #add(listing: Listing): void {
    let node = this.#root;
    for (const { stem } of phraseOf(listing.form, this.from).words) {
      node.next ??= new Map();
      const child = node.next.get(stem) ?? {};
      node.next.set(stem, child);
      node = child;
    }
    node.listings ??= [];
    if (!node.listings.some(({ form }) => form === listing.form)) node.listings.push(listing);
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
    const readings = listings.flatMap(({ form, entry }) => {
      const listed = phraseOf(form, this.from).words;
      if (!listed.every((word, index) => keepsCapitals(words[index].text, word.text))) return [];
      const capitalised = telling && !shouted && startsLower(form);
      const inflected = listed.some((word, index) => word.folded !== words[index].folded);
      return { entry, capitalised, rank: 2 * Number(capitalised) + Number(inflected) };
    });
    const rank = Math.min(...readings.map((reading) => reading.rank));
    const best = readings.filter((reading) => reading.rank === rank);
    if (best.length === 0) return undefined;
    const entries = best.map((reading) => reading.entry);
    return { ...stretch, ...spanOf(source, stretch), entries, capitalised: best[0].capitalised };
  }
}

/** "Turkey" is not "turkey", nor is "US" "Us". */
function keepsCapitals(word: string, listed: string): boolean {
  if (isAllCapitals(listed)) return isAllCapitals(word.slice(0, listed.length));
  return !startsUpper(listed) || startsUpper(word);
}

/** An entry may be a whole code, such as "Node.js", but not a part of one. */
function cuts(match: Span, code: Span): boolean {
  return overlaps(match, code) && (code.start < match.start || code.end > match.end + 1);
}
