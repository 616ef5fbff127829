import { occurrences } from '../../entities/forms.ts';
import { phraseOf, wordOf, type Language } from '../../entities/phrase.ts';
import { startsUpper } from '../../text/case.ts';
import { overlaps, textOf } from '../../text/span.ts';
import { isTermWord } from '../../text/terms.ts';
import { wordSpans } from '../../text/words.ts';
import type { Draft } from '../draft.ts';
import type { Need } from '../steer/needs.ts';
import { isLatestFor, lowerWords, type Precedent } from './precedents.ts';

/** What the translator's latest corrections ask of a translation that has not taken them up. */
export function correctionNeeds(
  source: string,
  { text, links }: Draft,
  precedents: readonly Precedent[],
  language: Language,
): Need[] {
  const [spans, lower] = [wordSpans(source), lowerWords(source)];
  const corrections = precedents.flatMap((precedent) =>
    precedent.corrections.filter(({ words }) => words.every((word) => isLatestFor(precedent, word))),
  );
  return corrections.flatMap(({ words, term, capital }) => {
    const first = lower.findIndex((_, at) => words.every((word, offset) => lower[at + offset] === word));
    if (first < 0 || usesTerm(text, term, language)) return [];
    const span = { start: spans[first].start, end: spans[first + words.length - 1].end };
    const link = links.find((link) => overlaps(link.source, span) && isTermWord(textOf(text, link.target)));
    if (!link) return [];
    const own = textOf(text, link.target);
    // A term in the other letter case is another part of speech, and at the start of a sentence there is no telling.
    if (capital !== undefined && (link.target.start === 0 || startsUpper(own) !== capital)) return [];
    // A compound that ends in the model's word is a narrower term, not another one.
    if (term.toLowerCase().indexOf(wordOf(own, 0, language).stem) > 0) return [];
    const wanted = [(startsUpper(own) ? term[0].toUpperCase() : term[0].toLowerCase()) + term.slice(1)];
    return [{ ...span, wanted, forbidden: [], fixed: false, inflected: false, met: false, words: [own] }];
  });
}

export function usesTerm(text: string, term: string, language: Language): boolean {
  const phrase = phraseOf(text, language);
  return (
    occurrences(phrase, phraseOf(term, language), { first: 0, last: phrase.words.length - 1 }).length > 0
  );
}
