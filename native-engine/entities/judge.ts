import { textOf, type Span } from '../text/span.ts';
import { isWhole } from './boundaries.ts';
import { READING } from './capitals.ts';
import type { Entry } from './entry.ts';
import { FIT, occurrences, type Occurrence } from './forms.ts';
import type { GlossaryIndex, Match } from './glossary-index.ts';
import { isFree, linkedTo, locate, pairOf, placeOf, reachOf } from './locate.ts';
import type { Linked, Listed, Located, Pair } from './locate.ts';
import { hasDerivedName, isOtherName } from './other-names.ts';
import { coreOf, indexesOf, phraseOf, spanOf, type Language } from './phrase.ts';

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
export interface Sighting extends Occurrence {
  readonly by: 'listing';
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
  /** Another occurrence of the entry is right, or the forbidden word may translate something else. */
  readonly shared: boolean;
}

/** With no link, a word further than this share of the sentence from a match's place may translate another. */
const DRIFT = 0.35;

/** Judges each occurrence of an entry, in source order, and changes nothing. */
export function judge(source: string, translation: Linked, glossary: GlossaryIndex): Judgement[] {
  const examined = examine(source, translation, glossary);
  if (!examined) return [];
  const { pair, findings } = examined;
  return findings.map(({ match, entry, verdict, place, equivalents }) => {
    const known = typeof place === 'string' ? undefined : place;
    const stretches = known ? [known] : linkedTo(pair, match).map((at) => ({ first: at, last: at }));
    return {
      start: match.start,
      end: match.end,
      entry,
      wanted: wantedFor(entry),
      verdict,
      targets: stretches.map((stretch) => spanOf(pair.target, stretch)),
      derived:
        verdict === 'missing' && known?.by !== 'listing' && hasDerivedName(pair, match, known, equivalents),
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
  const equivalents = matches.map(({ entries }) =>
    entries.flatMap((entry) => equivalentsOf(entry, glossary.to)),
  );
  const sightings = matches.map((match, index) => sightingsOf(pair, match, equivalents[index]));
  const settled = dealOut(pair, sightings.flat());
  const findings = matches.map((match, index) => ({
    match,
    equivalents: equivalents[index],
    ...settle(pair, match, equivalents[index], sightings[index], settled.get(match)),
  }));
  return { pair, findings };
}

function settle(
  pair: Pair,
  match: Match,
  equivalents: readonly Listed[],
  sightings: readonly Sighting[],
  own: Sighting | undefined,
): Omit<Finding, 'match' | 'equivalents'> {
  const right = sightings.find(({ forbidden }) => !forbidden);
  const found = { entry: own?.listed.entry ?? match.entries[0], shared: right !== undefined };
  if (own && !own.forbidden) return { ...found, verdict: 'right', place: own };
  if (match.reading === READING.doubtful) return { ...found, verdict: 'uncertain', place: 'unaligned' };
  if (own) {
    const rivalled = sightings.some((other) => other.forbidden && isFree(pair, other));
    const far = Math.abs(own.first - placeOf(pair, match)) > Math.max(2, DRIFT * pair.target.words.length);
    return { ...found, verdict: 'forbidden', place: own, shared: !own.linked && (rivalled || far) };
  }
  if (equivalents.length === 0) return { ...found, verdict: 'right', place: 'unaligned' };
  const place = locate(pair, match, equivalents);
  const located = typeof place === 'string' ? undefined : place;
  // A translator names a thing once, and then says "it".
  if (!located && right) return { ...found, verdict: 'right', place: right };
  if (located && located.by !== 'links') pair.claimed.add(located.first);
  return {
    ...found,
    verdict: isOtherName(pair, match, located, equivalents) ? 'uncertain' : 'missing',
    place,
  };
}

function listedAs(texts: readonly string[], entry: Entry, language: Language, isForm = false): Listed[] {
  return texts
    .map((text) => ({ ...coreOf(text, language), entry, isForm }))
    .filter(({ words }) => words.length > 0);
}

/** A name needs no qualifier that only tells it from its namesakes, as in "Knox, Indiana". */
function equivalentsOf(entry: Entry, language: Language): Listed[] {
  const wanted = wantedFor(entry);
  const bare = entry.source.includes(',')
    ? []
    : wanted.flatMap((text) => /^\p{Lu}[^,]*(?=, \p{Lu})/u.exec(text) ?? []);
  return [
    ...listedAs(wanted, entry, language),
    ...listedAs([...(entry.targetForms ?? []), ...bare], entry, language, true),
  ];
}

function wantedFor(entry: Entry): readonly string[] {
  return entry.kind === 'do-not-translate' ? [entry.source] : entry.equivalents;
}

/** Where an equivalent and a forbidden word meet, as "Kunde" and "Endkunde" do, the closer fit stays. */
function sightingsOf(pair: Pair, match: Match, equivalents: readonly Listed[]): Sighting[] {
  const banned = match.entries.flatMap((entry) => listedAs(entry.forbidden ?? [], entry, pair.language));
  const [reach, own] = [reachOf(pair, match), linkedTo(pair, match)];
  const all = [...equivalents, ...banned].flatMap((listed) =>
    occurrences(pair.target, listed, reach).flatMap((found): Sighting[] => {
      const indexes = indexesOf(found);
      const linked = indexes.some((index) => own.includes(index));
      const forbidden = banned.includes(listed);
      const elsewhere =
        !linked &&
        indexes.some((index) => pair.linked.has(index)) &&
        (own.length > 0 || found.fit > FIT.compound);
      if (forbidden && (elsewhere || !isWhole(pair.target.text, spanOf(pair.target, found)))) return [];
      const span = spanOf(pair.target, found);
      const spellings = [listed.text, textOf(pair.source.text, match)];
      const respelt =
        !forbidden &&
        listed.entry.kind === 'do-not-translate' &&
        !spellings.some((text) => textOf(pair.target.text, span).includes(text));
      return respelt || pair.inCode(span)
        ? []
        : [{ ...found, by: 'listing', match, listed, forbidden, linked }];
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
