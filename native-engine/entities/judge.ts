import { startsLower, startsUpper } from '../text/case.ts';
import type { Span } from '../text/span.ts';
import { isWhole } from './boundaries.ts';
import { isKnownName, isLabel, isName, READING } from './capitals.ts';
import type { Entry } from './entry.ts';
import { isDerived, occurrences, type Occurrence } from './forms.ts';
import type { GlossaryIndex, Match } from './glossary-index.ts';
import { closeness, isFree, linkedTo, locate, pairOf, placeOf, reachOf } from './locate.ts';
import type { Linked, Listed, Located, Pair } from './locate.ts';
import { coreOf, indexesOf, opensSentence, phraseOf, spanOf, wordsIn, type Word } from './phrase.ts';
import { spellingOf } from './spelling.ts';

export type Verdict =
  /** An equivalent is there; or the entry has none, and no forbidden translation is. */
  | 'right'
  | 'missing'
  | 'forbidden'
  /** No equivalent is there, but the words may not mean the entry: another name, or part of a longer one. */
  | 'uncertain';

/** An entry found in a source, and how a translation treats it. The span is in the source. */
export interface Judgement extends Span {
  readonly entry: Entry;
  /** The equivalents, the preferred first. For a do-not-translate entry, its own text. */
  readonly wanted: readonly string[];
  readonly verdict: Verdict;
  /** The equivalent or the forbidden translation; otherwise the words that stand in their place, if known. */
  readonly targets: readonly Span[];
  /** A missing name is there as an adjective or the like ("türkisch"), which is often the right translation. */
  readonly derived: boolean;
}

/** Listed words in the target that may stand for a match. */
interface Sighting extends Occurrence {
  readonly match: Match;
  readonly listed: Listed;
  readonly forbidden: boolean;
  readonly linked: boolean;
}

/** A judgement, with what a repair needs. */
export interface Finding {
  readonly match: Match;
  readonly entry: Entry;
  readonly verdict: Verdict;
  readonly equivalents: readonly Listed[];
  readonly place: Sighting | Located | 'unaligned' | 'scattered';
  /** Another occurrence of the entry is right, or several could be the forbidden one. */
  readonly shared: boolean;
}

/** Judges each occurrence of an entry, in source order, and changes nothing. */
export function judge(source: string, translation: Linked, glossary: GlossaryIndex): Judgement[] {
  const { pair, findings } = examine(source, translation, glossary) ?? {};
  if (!pair || !findings) return [];
  return findings.map((finding) => {
    const { match, entry, verdict, place } = finding;
    const stretches =
      typeof place === 'string' ? linkedTo(pair, match).map((at) => ({ first: at, last: at })) : [place];
    return {
      start: match.start,
      end: match.end,
      entry,
      wanted: wantedFor(entry),
      verdict,
      targets: stretches.map((stretch) => spanOf(pair.target, stretch)),
      derived: verdict === 'missing' && hasDerivedName(pair, finding),
    };
  });
}

/** Undefined if the source has no entry. */
export function examine(
  source: string,
  translation: Linked,
  glossary: GlossaryIndex,
): { pair: Pair; findings: Finding[] } | undefined {
  const phrase = phraseOf(source, glossary.from);
  const matches = glossary.find(phrase);
  if (matches.length === 0) return undefined;
  const pair = pairOf(phrase, translation, glossary.to);
  const listed = (match: Match, texts: (entry: Entry) => readonly string[]): Listed[] =>
    match.entries
      .flatMap((entry) => texts(entry).map((text) => ({ ...coreOf(text, glossary.to), entry })))
      .filter(({ words }) => words.length > 0);
  const equivalents = matches.map((match) =>
    listed(match, (entry) => [...wantedFor(entry), ...(entry.targetForms ?? [])]),
  );
  const sightings = matches.map((match, index) =>
    sightingsOf(
      pair,
      match,
      equivalents[index],
      listed(match, (entry) => entry.forbidden ?? []),
    ),
  );
  const settled = dealOut(pair, sightings.flat());

  const findings = matches.map((match, index): Finding => {
    const own = sightings[index];
    const sighting = settled.get(match);
    const right = own.find(({ forbidden }) => !forbidden);
    const found = {
      match,
      entry: match.entries[0],
      equivalents: equivalents[index],
      shared: right !== undefined,
    };
    if (sighting && !sighting.forbidden)
      return { ...found, entry: sighting.listed.entry, verdict: 'right', place: sighting };
    if (match.reading === READING.doubtful) return { ...found, verdict: 'uncertain', place: 'unaligned' };
    if (sighting) {
      const rivals = own.filter(
        (other) => other.forbidden && other.first !== sighting.first && isFree(pair, other),
      );
      const shared = !sighting.linked && rivals.length > 0;
      return { ...found, entry: sighting.listed.entry, verdict: 'forbidden', place: sighting, shared };
    }
    if (found.equivalents.length === 0) return { ...found, verdict: 'right', place: 'unaligned' };
    const place = locate(pair, match, found.equivalents);
    // A translator names a thing once, and then says "it".
    if (typeof place === 'string' && right) return { ...found, verdict: 'right', place: right };
    if (typeof place !== 'string' && place.by !== 'links')
      for (const at of indexesOf(place)) pair.claimed.add(at);
    return {
      ...found,
      verdict: isOtherName(pair, match, place, found.equivalents) ? 'uncertain' : 'missing',
      place,
    };
  });
  return { pair, findings };
}

function wantedFor(entry: Entry): readonly string[] {
  return entry.kind === 'do-not-translate' ? [entry.source] : entry.equivalents;
}

/** Where an equivalent and a forbidden word meet, as "Kunde" and "Endkunde" do, the closer fit stays. */
function sightingsOf(
  pair: Pair,
  match: Match,
  equivalents: readonly Listed[],
  banned: readonly Listed[],
): Sighting[] {
  const { inCode } = pair;
  const [reach, own] = [reachOf(pair, match), linkedTo(pair, match)];
  const all = [...equivalents, ...banned].flatMap((listed) =>
    occurrences(pair.target, listed, reach).flatMap((found): Sighting[] => {
      const indexes = indexesOf(found);
      const linked = indexes.some((index) => own.includes(index));
      const forbidden = banned.includes(listed);
      const elsewhere = !linked && indexes.some((index) => pair.linked.has(index)) && own.length > 0;
      if (forbidden && (elsewhere || !isWhole(pair.target.text, spanOf(pair.target, found)))) return [];
      return !inCode(spanOf(pair.target, found)) ? [{ ...found, match, listed, forbidden, linked }] : [];
    }),
  );
  if (banned.length === 0) return all;
  const strength = (each: Sighting): number =>
    4 * (each.last - each.first) + each.fit + (each.forbidden ? 0 : 0.5);
  return all.filter(
    (each) =>
      !all.some(
        (other) =>
          other.forbidden !== each.forbidden &&
          other.first <= each.last &&
          each.first <= other.last &&
          strength(other) > strength(each),
      ),
  );
}

/**
 * Gives each match at most one sighting, and each sighting to one match of its entry. Those that are linked go
 * first; of the others, equivalents go before forbidden words, and near ones before far ones.
 */
function dealOut(pair: Pair, sightings: readonly Sighting[]): Map<Match, Sighting> {
  const settled = new Map<Match, Sighting>();
  const served = new Map<Entry, Set<number>>();
  const ranked = sightings.map((sighting) => ({
    sighting,
    rank: 2 * Number(!sighting.linked) + Number(sighting.forbidden),
    apart: Math.abs(sighting.first - placeOf(pair, sighting.match)),
  }));
  for (const { sighting } of ranked.sort((a, b) => a.rank - b.rank || a.apart - b.apart)) {
    const { match, listed, forbidden } = sighting;
    const used = served.get(listed.entry) ?? new Set();
    served.set(listed.entry, used);
    const indexes = indexesOf(sighting);
    if (forbidden && !isFree(pair, sighting)) continue;
    const serves = !settled.has(match) && !indexes.some((index) => used.has(index));
    if (serves) settled.set(match, sighting);
    for (const index of indexes) {
      if (serves) used.add(index);
      if (serves || !forbidden) pair.taken.add(index);
    }
  }
  return settled;
}

/** Whether a neighbour was left untranslated too, as in "Bank of America" and "Michael Jordan". */
export function isInCopiedName({ source, target }: Pair, match: Match, place: Located): boolean {
  const copied = (original: Word | undefined, word: Word | undefined): boolean =>
    word?.kind === 'content' && /\p{L}/u.test(word.text) && word.folded === original?.folded;
  return (
    copied(source.words[match.first - 1], target.words[place.first - 1]) ||
    copied(source.words[match.last + 1], target.words[place.last + 1])
  );
}

function isOtherName(
  pair: Pair,
  match: Match,
  place: Finding['place'],
  equivalents: readonly Listed[],
): boolean {
  const { source } = pair;
  const [entry] = match.entries;
  if (entry.kind === 'do-not-translate' || startsLower(source.words[match.first].text)) return false;
  const telling = isKnownName(entry, match.listed) || !isLabel(source, match);
  const located = typeof place === 'object' && 'by' in place ? place : undefined;
  if (located?.by === 'copy') {
    if (match.reading === READING.unlessCopied) return true;
    return telling && isInCopiedName(pair, match, located);
  }
  if (!isName(entry, match.listed)) return false;
  const words = located ? wordsIn(pair.target, located) : [];
  if (located && equivalents.some((equivalent) => opensLongerName(words, equivalent))) return true;
  // "Christmas Eve" and "Jordan River" are names of their own, but "President Putin" is Putin.
  const adjoins = (index: number): boolean =>
    source.words[index]?.kind === 'content' &&
    startsUpper(source.words[index].text) &&
    !opensSentence(source, index);
  const extended =
    isKnownName(entry, match.listed) && entry.kind !== 'person' && source.words[0].language.code !== 'de';
  const misspelt = equivalents.some(
    (each) => closeness(spellingOf(words), spellingOf(each.words), pair.language) > 0.7,
  );
  return extended && !misspelt && (adjoins(match.first - 1) || adjoins(match.last + 1));
}

/** "Weihnachten" is the feast, though the entry "Christmas" may be the island, "Weihnachtsinsel". */
function opensLongerName(words: readonly Word[], { words: listed, entry }: Listed): boolean {
  const [spelling, wanted] = [spellingOf(words), spellingOf(listed)];
  const added = listed.length > words.length || wanted.length >= spelling.length + 3;
  return (
    !entry.source.includes(' ') &&
    added &&
    spelling.length > 1 &&
    wanted.startsWith(spelling.slice(0, Math.max(4, spelling.length - 3)))
  );
}

function hasDerivedName(pair: Pair, { match, entry, equivalents, place }: Finding): boolean {
  if (startsLower(entry.source) || entry.kind === 'term' || entry.kind === 'do-not-translate') return false;
  const own = typeof place === 'object' && 'by' in place ? place : undefined;
  if (own?.by === 'copy') return false;
  return wordsIn(pair.target, own ?? reachOf(pair, match)).some((word) =>
    equivalents.some(({ words }) =>
      words.some(
        (listed) => (own || word.plain.startsWith(listed.plain.slice(0, 2))) && isDerived(word, listed),
      ),
    ),
  );
}
