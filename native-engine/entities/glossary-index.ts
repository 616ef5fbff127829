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
  /** Of the form. Few entries are ever met, so these are read only then. */
  words?: readonly Word[];
}

const NONE: readonly Listing[] = [];

/** Shorter entries turn up by chance inside compounds, and shorter names even more. */
const SHORTEST_PART = { term: 4, sure: 5, closingName: 6 };
const LONGEST_COMPOUND = 64;
const PLAIN_WORDS = /^[\dA-Za-zÀ-ÖØ-öø-ž]+( [\dA-Za-zÀ-ÖØ-öø-ž]+)*$/;

/** Glossary entries, ready for look-up. The time for a source does not depend on the number of entries. */
export class GlossaryIndex {
  readonly from: Language;
  readonly to: Language;
  /** By the stems of a form, each followed by a space. The first stems of a longer form are a key too. */
  readonly #listings = new Map<string, readonly Listing[]>();

  /** Of entries with the same source, as from two glossaries, the first wins. */
  constructor(entries: Iterable<Entry>, languages: LanguagePair) {
    this.from = languageOf(languages.from);
    this.to = languageOf(languages.to);
    for (const entry of entries) this.add(entry);
  }

  /** Of entries with the same source, that of the lowest `rank` wins, and then the first to be added. */
  add(entry: Entry, rank = 0): void {
    for (const form of this.#formsOf(entry)) {
      const keys = this.#keysOf(form);
      const key = keys.pop() ?? '';
      for (const opening of keys) if (!this.#listings.has(opening)) this.#listings.set(opening, NONE);
      const others = this.#listings.get(key) ?? NONE;
      // An entry's own source goes before another's form.
      const own = form === entry.source ? rank : rank + 0.5;
      const place = others.findLastIndex((other) => other.rank <= own) + 1;
      this.#listings.set(key, others.toSpliced(place, 0, { form, entry, rank: own }));
    }
  }

  /** Takes out the very object that was added. An entry that it had hidden counts again. */
  remove(entry: Entry): void {
    for (const form of this.#formsOf(entry)) {
      const key = this.#keysOf(form).pop() ?? '';
      const others = this.#listings.get(key)?.filter((listing) => listing.entry !== entry);
      if (others) this.#listings.set(key, others);
    }
  }

  /** From left to right, the longest match at each place. Matches do not overlap. */
  find(source: Phrase): Match[] {
    if (this.#listings.size === 0) return [];
    const stems = source.words.map(({ folded }) => [...new Set(this.from.grammar.stems(folded))]);
    const inCode = codeFinder(source.text);
    const matches: Match[] = [];
    for (let first = 0; first < source.words.length; first++) {
      const match = this.#longestAt(source, stems, first, inCode);
      if (match) first = match.last;
      matches.push(...(match ? [match] : this.#partsOf(source, first).filter((part) => !inCode(part))));
    }
    return matches;
  }

  /** An English verb may be listed as "to save", and a term of several words in the plural. */
  #formsOf({ source, sourceForms = [] }: Entry): string[] {
    if (this.from.code !== 'en') return [source, ...sourceForms];
    const form = source.replace(/^to (?=[a-z]{3})(?!the )/, '');
    const singular = / [a-z]{2,}[^isu\W]s$/.test(form)
      ? [form.replace(/ies$/, 'y').replace(/(?<=[cs]h|x|ss)es$|s$/, '')]
      : [];
    return [form, ...sourceForms, ...singular];
  }

  /** The keys of a form's first word, its first two, and so on. */
  #keysOf(form: string): string[] {
    const { grammar, code } = this.from;
    // Most entries are plain words, for which this is several times faster.
    const stems = PLAIN_WORDS.test(form)
      ? fold(form, code).split(' ').map(grammar.stem)
      : phraseOf(form, this.from).words.map(({ stem }) => stem);
    let key = '';
    return stems.map((stem) => (key += `${stem} `));
  }

  #longestAt(
    source: Phrase,
    stems: readonly string[][],
    first: number,
    inCode: (span: Span) => boolean,
  ): Match | undefined {
    let longest: Match | undefined;
    let keys = [''];
    for (let last = first; keys.length > 0 && last < stems.length; last++) {
      const [reached, listings]: [string[], Listing[]] = [[], []];
      for (const opening of keys) {
        for (const stem of stems[last]) {
          const key = `${opening}${stem} `;
          const found = this.#listings.get(key);
          if (!found) continue;
          reached.push(key);
          for (const listing of found) listings.push(listing);
        }
      }
      keys = reached;
      const match = listings.length > 0 ? this.#match(source, { first, last }, listings) : undefined;
      if (match && !inCode(match) && isWhole(source.text, match)) longest = match;
    }
    return longest;
  }

  /** The first listing of each form, with its words. */
  #visible(listings: readonly Listing[]): { entry: Entry; listed: readonly Word[] }[] {
    const seen = new Set<string>();
    return listings
      .filter(({ form }) => !seen.has(form) && seen.add(form))
      .map((listing) => ({
        entry: listing.entry,
        listed: (listing.words ??= phraseOf(listing.form, this.from).words),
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
      if (start === 1 || start === 2) continue;
      const listings: Listing[] = [];
      const rest = plain.slice(start).replaceAll('ß', 'ss');
      for (let end = 3; end <= rest.length; end++) {
        listings.push(...(this.#listings.get(`${rest.slice(0, end)} `) ?? NONE));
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
