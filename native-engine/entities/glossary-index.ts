import { fold, startsLower, startsUpper } from '../text/case.ts';
import { codeFinder } from '../text/codes.ts';
import type { LanguagePair } from '../text/languages.ts';
import type { Span } from '../text/span.ts';
import { isWhole } from './boundaries.ts';
import { isKnownName, READING, readingOf } from './capitals.ts';
import type { Entry } from './entry.ts';
import { inflects, partOf } from './forms.ts';
import { isEnglishPlural } from './grammar/english.ts';
import { languageOf, opensSentence, phraseOf, spanOf, wordsIn } from './phrase.ts';
import type { Language, Phrase, Stretch, Word } from './phrase.ts';

/** Words of a source that the glossary knows. In a compound, the span is that of the part. */
export interface Match extends Span, Stretch {
  /** Never empty. Several where the words can be read in several ways, the likeliest first. */
  readonly entries: readonly Entry[];
  /** The words as the first entry lists them. */
  readonly listed: readonly Word[];
  /** One of `READING`. */
  readonly reading: number;
}

interface Listing {
  readonly form: string;
  readonly entry: Entry;
  readonly rank: number;
}

/** A tree of stems, in which each path spells a source phrase. */
interface Node {
  next?: Map<string, Node>;
  listings?: Listing[];
}

/** Shorter entries turn up by chance inside compounds, and shorter names even more. */
const SHORTEST_PART = { term: 4, sure: 5, closingName: 6 };
const LONGEST_COMPOUND = 64;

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
    for (const form of this.#formsOf(entry)) {
      const node = this.#nodeOf(form);
      const listing = { form, entry, rank };
      if (!node.listings) node.listings = [listing];
      else node.listings.splice(node.listings.findLastIndex((other) => other.rank <= rank) + 1, 0, listing);
    }
  }

  /** Takes out the very object that was added. An entry that it had hidden counts again. */
  remove(entry: Entry): void {
    for (const form of this.#formsOf(entry)) {
      const node = this.#nodeOf(form);
      node.listings = node.listings?.filter((listing) => listing.entry !== entry);
    }
  }

  /** From left to right, the longest match at each place. Matches do not overlap. */
  find(source: Phrase): Match[] {
    if (!this.#root.next) return [];
    const stems = source.words.map(({ folded }) => new Set(this.from.grammar.stems(folded)));
    const inCode = codeFinder(source.text);
    const matches: Match[] = [];
    for (let first = 0; first < source.words.length; first++) {
      const match = this.#longestAt(source, stems, first, inCode);
      if (match) first = match.last;
      matches.push(...(match ? [match] : this.#partsOf(source, first).filter((part) => !inCode(part))));
    }
    return matches;
  }

  /** An English verb may be listed as "to save". */
  #formsOf({ source, sourceForms = [] }: Entry): string[] {
    return [
      this.from.code === 'en' ? source.replace(/^to (?=[a-z]{3})(?!the )/, '') : source,
      ...sourceForms,
    ];
  }

  #nodeOf(form: string): Node {
    const { grammar, code } = this.from;
    // Most entries are plain words, for which this is several times faster.
    const stems = /^[A-Za-z\d]+( [A-Za-z\d]+)*$/.test(form)
      ? fold(form, code).split(' ').map(grammar.stem)
      : phraseOf(form, this.from).words.map(({ stem }) => stem);
    let node = this.#root;
    for (const stem of stems) {
      node.next ??= new Map();
      let child = node.next.get(stem);
      if (!child) node.next.set(stem, (child = {}));
      node = child;
    }
    return node;
  }

  #longestAt(
    source: Phrase,
    stems: readonly ReadonlySet<string>[],
    first: number,
    inCode: (span: Span) => boolean,
  ): Match | undefined {
    let longest: Match | undefined;
    let nodes = [this.#root];
    for (let last = first; nodes.length > 0 && last < stems.length; last++) {
      const reached: Node[] = [];
      for (const { next } of nodes) {
        for (const stem of stems[last]) if (next?.has(stem)) reached.push(next.get(stem) as Node);
      }
      nodes = reached;
      const listings = nodes.flatMap((node) => node.listings ?? []);
      const match = listings.length > 0 ? this.#match(source, { first, last }, listings) : undefined;
      if (match && !inCode(match) && isWhole(source.text, match)) longest = match;
    }
    return longest;
  }

  /** The first listing of each form, with its words. */
  #visible(listings: readonly Listing[]): { entry: Entry; listed: readonly Word[] }[] {
    return [...Map.groupBy(listings, ({ form }) => form).values()].map(([{ entry, form }]) => ({
      entry,
      listed: phraseOf(form, this.from).words,
    }));
  }

  /** Stems ignore case and endings; this weighs them again. */
  #match(source: Phrase, stretch: Stretch, listings: readonly Listing[]): Match | undefined {
    const words = wordsIn(source, stretch);
    const telling = !opensSentence(source, stretch.first);
    const readings = this.#visible(listings).flatMap(({ entry, listed }) => {
      if (!listed.every((own, index) => inflects(words[index], own))) return [];
      const reading = readingOf(source, stretch, listed, entry);
      if (reading === READING.none) return [];
      const recased = telling && startsUpper(words[0].text) !== startsUpper(listed[0].text);
      const inflected = listed.some((own, index) => own.folded !== words[index].folded);
      const doubt = this.#isVerb(source, stretch, listed, entry) ? READING.doubtful : reading;
      return { entry, listed, reading: doubt, rank: 2 * Number(inflected) + Number(recased) };
    });
    const rank = Math.min(...readings.map((reading) => reading.rank));
    const best = readings.filter((reading) => reading.rank === rank).sort((a, b) => a.reading - b.reading);
    if (best.length === 0) return undefined;
    const [{ listed, reading }] = best;
    return {
      ...stretch,
      ...spanOf(source, stretch),
      entries: best.map(({ entry }) => entry),
      listed,
      reading,
    };
  }

  /** "reported" is not the noun that a German capital shows "report" to be, though "reporting period" has it. */
  #isVerb({ words }: Phrase, { last }: Stretch, listed: readonly Word[], { equivalents }: Entry): boolean {
    const [{ folded }, own] = [words[last], listed[listed.length - 1].folded];
    const nouns =
      this.to.code === 'de' && !equivalents.some((text) => startsLower(text) || /[lre]n$/.test(text));
    if (this.from.code !== 'en' || !nouns || folded === own || isEnglishPlural(folded, own)) return false;
    const progressive = /^(is|are|was|were|be|been)$/.test(words[last - 1]?.folded);
    return !folded.endsWith('ing') || progressive || words[last + 1]?.kind !== 'content';
  }

  /** The entries inside a compound: from left to right, the longest at each place. */
  #partsOf(source: Phrase, index: number): Match[] {
    const word = source.words[index];
    const { plain } = word;
    if (!this.from.compounds || plain.length > LONGEST_COMPOUND) return [];
    const parts: Match[] = [];
    for (let start = 0; start + SHORTEST_PART.term <= plain.length && plain.length > 6; start++) {
      const listings: Listing[] = [];
      for (let end = start + 3; end <= plain.length; end++) {
        listings.push(...(this.#root.next?.get(plain.slice(start, end).replace('ß', 'ss'))?.listings ?? []));
      }
      const found = this.#visible(listings).flatMap(({ entry, listed }): Match[] => {
        const [own] = listed;
        const span = startsLower(own.text) ? undefined : partOf(word, own);
        const name = isKnownName(entry, listed);
        const shortest = name && start > 0 ? SHORTEST_PART.closingName : SHORTEST_PART.term;
        if (span?.start !== word.start + start || own.text.length < shortest) return [];
        const reading = own.text.length < SHORTEST_PART.sure ? READING.doubtful : READING.sure;
        return start > 0 && reading !== READING.sure && !/[sn]/.test(plain[start - 1])
          ? []
          : [{ ...span, first: index, last: index, entries: [entry], listed, reading }];
      });
      const [longest] = found.sort((a, b) => b.listed[0].end - a.listed[0].end);
      if (!longest) continue;
      parts.push(longest);
      start = longest.end - word.start - 1;
    }
    return parts;
  }
}
