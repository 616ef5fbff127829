import { fold, withoutAccents } from '../../text/case.ts';
import { similarity } from '../spelling.ts';
import type { Candidate } from './candidates.ts';
import { capitalisesNouns } from './counterpart.ts';
import {
  commonest,
  isOpening,
  keyAt,
  PhraseFinder,
  placesIn,
  textAt,
  wordsAt,
  type Lexicon,
  type Place,
} from './lexicon.ts';

export type TextPair = readonly [source: string, target: string];

/** What a memory's targets have where its sources have a candidate. */
export interface Association {
  readonly equivalent: string;
  /** In how many pairs, by estimate where there are many. */
  readonly pairs: number;
}

/** The pairs that have a candidate. */
interface Support {
  count: number;
  lastPair: number;
  readonly sample: { readonly pair: number; readonly place: Place }[];
}

/** A target phrase, and in how many of all the pairs it is. */
interface Frequency {
  count: number;
  lastPair: number;
}

interface Rival {
  /** Its first occurrence in each sampled pair that has it, with the source's spelling there. */
  readonly seen: { readonly place: Place; readonly source: string }[];
  readonly frequency: Frequency;
}

const SAMPLE = 60;
const RIVALS = 30;
/** A phrase that is in less of a candidate's pairs than this share is not its usual translation. */
const LEAST_SHARE = 0.4;
const LEAST_DICE = 0.35;
/** By this share of its score the best must lead any phrase that it has no word in common with. */
const LEAD = 0.1;
const SAME_NAME = 0.75;
/** A name that this share of the targets have letter for letter is not translated. */
const COPIED = 0.7;
/** A shorter form that is rarer than this share is taken for another word. */
const BASE_FORM = 0.15;

/** For each candidate, the target phrase that goes with it most closely by Dice's coefficient, if one stands out. */
export function associate(
  candidates: readonly Candidate[],
  pairs: readonly TextPair[],
  from: Lexicon,
  to: Lexicon,
): (Association | undefined)[] {
  const sources = new PhraseFinder<Support>();
  const supports = candidates.map(({ places }) =>
    sources.add(places[0], { count: 0, lastPair: -1, sample: [] }),
  );
  pairs.forEach(([source], pair) =>
    sources.each(from.read(source), (support, place) => {
      if (count(support, pair) && support.sample.length < SAMPLE) support.sample.push({ pair, place });
    }),
  );
  const targets = new PhraseFinder<Frequency>();
  const rivals = supports.map((support) => rivalsOf(support, pairs, to, targets));
  if (rivals.some(({ length }) => length > 0))
    pairs.forEach(([, target], pair) => targets.each(to.read(target), (frequency) => count(frequency, pair)));
  return candidates.map(
    (candidate, at) =>
      copied(candidate, supports[at], pairs) ?? choose(candidate, supports[at], rivals[at], to),
  );
}

/** It may well be inside a compound, as in "PDF-Datei", where no target phrase would be found for it. */
function copied(
  { text, isName }: Candidate,
  { count, sample }: Support,
  pairs: readonly TextPair[],
): Association | undefined {
  const hasIt = (target: string): boolean =>
    target
      .split(text)
      .slice(1)
      .some((rest) => !/^\p{Ll}/u.test(rest));
  const share = sample.filter(({ pair }) => hasIt(pairs[pair][1])).length / sample.length;
  return isName && share >= COPIED ? { equivalent: text, pairs: Math.round(share * count) } : undefined;
}

/** Counts a pair once. Returns whether it was new. */
function count(tally: Frequency, pair: number): boolean {
  if (tally.lastPair === pair) return false;
  tally.lastPair = pair;
  tally.count++;
  return true;
}

function rivalsOf(
  { sample }: Support,
  pairs: readonly TextPair[],
  to: Lexicon,
  targets: PhraseFinder<Frequency>,
): Rival[] {
  const groups = new Map<string, Rival['seen']>();
  for (const { pair, place: found } of sample) {
    const source = textAt(found);
    for (const place of placesIn(to.read(pairs[pair][1]), to.wordsFor(found.length) + 2)) {
      const key = keyAt(place);
      const seen = groups.get(key) ?? [];
      if (seen.at(-1)?.place.sentence !== place.sentence)
        groups.set(key, seen).get(key)?.push({ place, source });
    }
  }
  const frequent = [...groups.values()].filter(({ length }) => length >= LEAST_SHARE * sample.length);
  const closeness = ([{ place, source }]: Rival['seen']): number => alike(source, textAt(place));
  return frequent
    .map((seen) => ({ seen, rank: seen.length + closeness(seen) }))
    .sort((a, b) => b.rank - a.rank)
    .slice(0, RIVALS)
    .map(({ seen }) => ({ seen, frequency: targets.add(seen[0].place, { count: 0, lastPair: -1 }) }));
}

function alike(a: string, b: string): number {
  return similarity(withoutAccents(a.toLowerCase()), withoutAccents(b.toLowerCase()));
}

function choose(
  candidate: Candidate,
  support: Support,
  rivals: readonly Rival[],
  to: Lexicon,
): Association | undefined {
  const scored = rivals.flatMap(({ seen, frequency }) => {
    const together = Math.min(frequency.count, (seen.length / support.sample.length) * support.count);
    const dice = (2 * together) / (support.count + frequency.count);
    const equivalent = spellingOf(candidate, seen, to);
    const spelling = alike(candidate.text, equivalent);
    const isSameName = candidate.isName && spelling >= SAME_NAME;
    if (!isSameName && (seen.length < 2 || dice < LEAST_DICE)) return [];
    const words = wordsAt(seen[0].place);
    const endsInNoun = !capitalisesNouns(to.language.code) || /\p{Lu}\S*$/u.test(equivalent);
    if (!endsInNoun && !candidate.isName) return [];
    // Of phrases that always occur together, the one that is as long as the source is its translation.
    const extra = Math.max(0, words.length - to.wordsFor(candidate.places[0].length));
    const score = dice + 0.3 * spelling ** 2 + 0.02 * (words.length - 4 * extra);
    return { equivalent, pairs: Math.round(together), score, stems: words.map(({ stem }) => stem) };
  });
  const [best, ...others] = scored.sort((a, b) => b.score - a.score);
  if (!best) return undefined;
  const apart = others.find(({ stems }) => !stems.some((stem) => best.stems.includes(stem)));
  return apart && apart.score > (1 - LEAD) * best.score
    ? undefined
    : { equivalent: best.equivalent, pairs: best.pairs };
}

/** As it is usually written in mid-sentence, and where the source is in the candidate's own form. */
function spellingOf({ text }: Candidate, seen: Rival['seen'], { language }: Lexicon): string {
  const narrow = (all: Rival['seen'], test: (one: Rival['seen'][number]) => boolean): Rival['seen'] =>
    all.some(test) ? all.filter(test) : all;
  const sameForm = narrow(seen, ({ source }) => source.toLowerCase() === text.toLowerCase());
  const inner = narrow(sameForm, ({ place }) => !isOpening(place));
  const usual = baseForm(inner.map(({ place }) => textAt(place)));
  const isCommon = /^\p{Ll}/u.test(text) && !capitalisesNouns(language.code);
  return isCommon ? usual.replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => fold(letter, language.code)) : usual;
}

/** "Dateinamen" may be the commoner, but "Dateiname" is the one without an ending. */
function baseForm(forms: readonly string[]): string {
  const usual = commonest(forms);
  const shorter = forms.filter((form) => form !== usual && usual.startsWith(form));
  return shorter.length >= BASE_FORM * forms.length ? commonest(shorter) : usual;
}
