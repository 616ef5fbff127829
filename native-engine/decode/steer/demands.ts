import { phraseOf, type Language, type Phrase } from '../../entities/phrase.ts';
import { overlaps, type Span } from '../../text/span.ts';
import { isTermWord } from '../../text/terms.ts';
import type { Written } from '../review.ts';
import type { Need } from './needs.ts';

/** A need, in the terms of a search. */
export interface Demand extends Pick<Need, 'wanted' | 'fixed'> {
  /** The places in the translation, in tokens, between which its equivalent may begin. */
  readonly earliest: number;
  readonly latest: number;
}

/** How a translation is to be done again. */
export interface Revision {
  /** What stays as it was. */
  readonly opening: readonly number[];
  readonly demands: readonly Demand[];
  /** The roots of words that are to go, and how often each is still needed for other words of the source. */
  readonly barred: ReadonlyMap<string, number>;
  /**
   * The first token of each forbidden word that no equivalent replaces, and the last place where it is kept out.
   * A model that has begun such a word would sooner misspell it than leave it.
   */
  readonly shunned: ReadonlyMap<number, number>;
}

/** So many words before a term may have to agree with it: a preposition, an article and an adjective. */
const AGREEING = 3;
/** How many tokens a term may move, as the sentence is built around it. */
const SLACK = 6;
/** Shorter roots turn up inside unrelated words. */
const SHORTEST_ROOT = 4;

export function countOf(root: string, text: string): number {
  return text.split(root).length - 1;
}

export function revisionOf(needs: readonly Need[], first: Written, language: Language): Revision {
  const phrase = phraseOf(first.text, language);
  const tokenAt = (offset: number): number => first.tokens.filter(({ start }) => start < offset).length;
  const placed = needs.map((need) => {
    const linked = first.links.filter((link) => overlaps(link.source, need)).map((link) => link.target);
    const own = wordsFor(need, phrase, linked, language);
    const index =
      own.length > 0
        ? phrase.words.indexOf(own[0])
        : phrase.words.findIndex((word) => overlaps(word, linked[0] ?? word));
    const reach = phrase.words.slice(Math.max(0, index - AGREEING), Math.max(0, index) + 1);
    // The same word just before it translates something else, and must stay.
    const bound = reach
      .slice(0, -1)
      .findLastIndex((word) => word.kind === 'punctuation' || word.stem === own[0]?.stem);
    const last = own.at(-1);
    return {
      need,
      own,
      earliest: tokenAt(reach[bound + 1]?.start ?? 0),
      latest: last ? tokenAt(last.end) : Infinity,
    };
  });

  const unmet = placed.filter(({ need }) => !need.met);
  const kept = Math.min(...unmet.map(({ earliest }) => earliest));
  const barred = new Map<string, number>();
  const text = phrase.words.map(({ folded }) => folded).join(' ');
  for (const { need, own } of unmet) {
    const rootsOf = (words: Phrase['words']): string[] =>
      words
        .filter(({ kind, folded }) => kind === 'content' && isTermWord(folded))
        .map(({ folded, stem }) => folded.slice(0, Math.max(SHORTEST_ROOT, stem.length)));
    for (const root of rootsOf(own)) barred.set(root, (barred.get(root) ?? countOf(root, text)) - 1);
    for (const root of need.forbidden.flatMap((word) => rootsOf(phraseOf(word, language).words).slice(-1)))
      if (!barred.has(root)) barred.set(root, countOf(root, text));
  }
  return {
    opening: first.tokens.slice(0, kept).map(({ id }) => id),
    barred,
    shunned: new Map(
      unmet.flatMap(({ need, own, latest }) => {
        const token =
          need.wanted.length === 0 && own.length > 0 && first.tokens.find((token) => overlaps(token, own[0]));
        return token ? [[token.id, latest + AGREEING]] : [];
      }),
    ),
    demands: placed
      .filter(
        ({ need, own }) =>
          need.wanted.length > 0 && (!need.met || (own.length > 0 && tokenAt(own[0].start) >= kept)),
      )
      .map(({ need, earliest, latest }) => ({
        wanted: need.wanted,
        fixed: need.fixed,
        earliest: earliest - SLACK / 2,
        latest: latest + SLACK,
      })),
  };
}

/** Where a need's words are in the text as the model wrote it. A word that occurs twice is told by its link. */
function wordsFor(need: Need, phrase: Phrase, linked: readonly Span[], language: Language): Phrase['words'] {
  const own = phraseOf(need.words.join(' '), language).words.flatMap(({ text, kind }) => {
    const alike = phrase.words.filter((word) => kind === 'content' && word.text === text);
    return alike.find((word) => linked.some((span) => overlaps(span, word))) ?? alike.slice(0, 1);
  });
  return own.sort((a, b) => a.start - b.start);
}
