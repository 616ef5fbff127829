import { isFormOf } from '../../entities/forms.ts';
import { phraseOf, type Language } from '../../entities/phrase.ts';
import { startsLower } from '../../text/case.ts';
import { overlaps } from '../../text/span.ts';
import { choose, type Plan, type Result, type Task, type Tools } from '../attempt.ts';
import { correctionNeeds, usesTerm } from '../guide/insist.ts';
import type { Passage } from '../reader.ts';
import type { Literal } from '../safeguards/literals.ts';
import { revisionOf, type Revision } from './demands.ts';
import { loyaltyTo } from './loyalty.ts';
import { glossaryNeeds, swapsFor, type Need } from './needs.ts';
import { steerTo } from './steer.ts';

// In the units of `Reviewed.faults`, where a doubt, which may be unfounded, is 2.
const MISSING_TERM = 5;
const NEW_WORD = 0.5;

/**
 * Translates a passage again from just before the first term that `free` has wrong. `read` gives the source with
 * equivalents or placeholders for its words. Undefined if nothing is wrong, or nothing better was found.
 */
export async function* steer(
  { text, glossary, precedents }: Task,
  free: Result,
  read: (swaps: readonly Literal[], hidden: readonly Literal[]) => Passage,
  tools: Tools,
): Plan<Result | undefined> {
  const { speller, language } = tools;
  const termsOf = (result: Result): Need[] => (glossary ? glossaryNeeds(text, result, glossary) : []);
  const terms = termsOf(free);
  const corrections = correctionNeeds(text, free, precedents, language).filter(
    (correction) => !terms.some((term) => overlaps(term, correction)),
  );
  const needs = [...terms, ...corrections];
  const unmet = needs.filter(({ met }) => !met);
  if (unmet.length === 0) return undefined;

  // Leaving a forbidden word out is no way to avoid it.
  const isDropped = (need: Need): boolean =>
    need.wanted.length === 0 &&
    unmet.some((other) => overlaps(other, need)) &&
    !phraseOf(need.words.join(' '), language).words.some(
      ({ kind, text }) => kind === 'content' && !free.text.includes(text),
    );
  const missing = (result: Result): Need[] => [
    ...termsOf(result).filter((need) => !need.met || isDropped(need)),
    ...corrections.filter(({ wanted }) => !usesTerm(result.text, wanted[0], language)),
  ];
  const cost = (result: Result): number =>
    result.faults +
    MISSING_TERM * missing(result).length +
    NEW_WORD * newWords(free.text, result.text, unmet, language);
  const revision = revisionOf(needs, free.written, language);
  const loyalty = loyaltyTo(free.hypothesis.ids, speller, language);
  const enough = free.faults + NEW_WORD;
  let best = free;
  async function* attempt(source: Passage, { opening, ...rest }: Revision): Plan<void> {
    const hypotheses = yield { source, opening, guide: steerTo(rest, loyalty, speller, language) };
    const ended = hypotheses.filter(({ cut }) => !cut);
    const steered = ended.length > 0 ? await choose(source, ended, tools, cost, enough) : free;
    if (cost(steered) < cost(best)) best = steered;
  }

  // Reading the source's own word, a model inflects best. But it takes to a strange name or noun only if it reads that.
  const nouns = unmet.filter(
    ({ wanted, inflected }) => !inflected && /^\p{Lu}\S*$/u.test(wanted.at(0) ?? ''),
  );
  yield* attempt(read(swapsFor(text, nouns), []), revision);
  if (cost(best) > enough)
    yield* attempt(read(swapsFor(text, nouns.length < unmet.length ? unmet : []), []), revision);
  // A placeholder always comes through, though nothing can agree with it.
  const names = missing(best).filter(
    ({ wanted, fixed }) => wanted.length > 0 && (fixed || !startsLower(wanted[0])),
  );
  if (names.length > 0) {
    const others = needs.filter((need) => !names.some((name) => overlaps(name, need)));
    const placeholders = names.map(({ start, end, wanted }) => ({ start, end, text: wanted[0] }));
    const source = read(
      swapsFor(
        text,
        others.filter(({ met }) => !met),
      ),
      placeholders,
    );
    yield* attempt(source, { ...revision, opening: [], demands: [] });
  }
  return best === free ? undefined : best;
}

/** How many content words steering has brought in, besides one equivalent for each need. */
function newWords(before: string, after: string, needs: readonly Need[], language: Language): number {
  const equivalents = needs.flatMap(({ wanted }) => wanted);
  const allowed = [before, ...equivalents].flatMap((text) => phraseOf(text, language).words);
  let count = 0;
  for (const word of phraseOf(after, language).words) {
    const index = allowed.findIndex((other) => isFormOf(word, other));
    if (index >= 0) allowed.splice(index, 1);
    else if (word.kind === 'content') count++;
  }
  return count;
}
