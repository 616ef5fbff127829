import { overlaps, textOf } from '../../text/span.ts';
import type { Token, Tokenizer } from '../../text/tokenizer.ts';
import type { Guide } from '../search.ts';
import type { Link } from '../translation.ts';
import type { Correction } from './corrections.ts';
import { isLatestFor, lowerWords, type Precedent } from './precedents.ts';

/** A hypothesis as the model wrote it. */
export interface Written {
  readonly text: string;
  readonly tokens: readonly Token[];
  readonly links: readonly Link[];
}

/** How a translation is to begin: as it did, but with a corrected term for the model's own. */
export interface Opening {
  readonly ids: readonly number[];
  /** The index of the short word before the term, which may take another form to agree with it, or -1. */
  readonly article: number;
  /** The first token of what the term replaces, which must not come straight after it. */
  readonly replaced: number;
}

/** The translator's latest corrections of words that `source` has. */
export function correctionsFor(source: string, precedents: readonly Precedent[]): Correction[] {
  const present = new Set(lowerWords(source));
  return precedents.flatMap((precedent) =>
    precedent.corrections.filter(({ words }) =>
      words.every((word) => present.has(word) && isLatestFor(precedent, word)),
    ),
  );
}

function stemOf(word: string): string {
  return word.slice(0, Math.max(4, word.length - 2));
}

/** Endings may differ, and a word may be part of a compound. */
function uses(text: string, term: string): boolean {
  return lowerWords(term).every((word) => text.toLowerCase().includes(stemOf(word)));
}

/** For the first correction that `written` has not taken up. Undefined if it has them all. */
export function openingFor(
  source: string,
  written: Written,
  corrections: readonly Correction[],
  tokenizer: Tokenizer,
): Opening | undefined {
  const { text, tokens, links } = written;
  const missed = corrections.filter(({ term }) => !uses(text, term));
  for (const link of links) {
    const own = textOf(text, link.target);
    const correction = missed.find(({ words }) => words.includes(textOf(source, link.source).toLowerCase()));
    if (!correction || !/\p{L}{3}|\p{scx=Han}/u.test(own)) continue;
    const capital = /^\p{Lu}/u.test(own);
    // A term in the other letter case is another part of speech, and at the start of a sentence there is no telling.
    if (correction.capital !== undefined && (link.target.start === 0 || capital !== correction.capital))
      continue;
    // A compound that ends in the model's word is a narrower term, not another one.
    if (correction.term.toLowerCase().indexOf(stemOf(own.toLowerCase())) > 0) continue;
    const initial = correction.term.charAt(0);
    const term = (capital ? initial.toUpperCase() : initial.toLowerCase()) + correction.term.slice(1);
    const before = text.slice(0, link.target.start);
    const opening = tokenizer.encodeTarget(before + term);
    const article = /(?<=^|\s)\p{L}{2,5}(?= $)/u.exec(before);
    return {
      ids: opening.map(({ id }) => id),
      article: opening.findIndex(({ start, end }) => start === article?.index && end === before.length - 1),
      replaced: tokens.find((token) => overlaps(token, link.target))?.id ?? -1,
    };
  }
  return undefined;
}

/** How many letters a term may gain at its end, and how many an article may have. */
const LONGEST_ENDING = 2;
const LONGEST_ARTICLE = 5;
/** Shrinks the differences between an article's forms, so that the term decides which one it goes with. */
const LEVELLING = 8;

/** Holds a search to `opening`, and then hands over to `guide`. */
export function insistOn(
  { ids: opening, article, replaced }: Opening,
  guide: Guide,
  tokenizer: Tokenizer,
): Guide {
  const isFormOf = (id: number, other: number): boolean => {
    const piece = tokenizer.piece(other);
    return piece.length <= LONGEST_ARTICLE + 1 && piece.startsWith(tokenizer.piece(id).slice(0, 2));
  };
  // Left free, a model turns the term into another word that suits the sentence it had in mind.
  const mayFollow = (after: readonly number[], id: number): boolean => {
    const [before, piece] = [after.map((other) => tokenizer.piece(other)).join(''), tokenizer.piece(id)];
    if (after.length === 0 && id === replaced) return false;
    return (
      /\P{L}/u.test(before) ||
      /\p{scx=Han}/u.test(piece) ||
      (/^\p{L}*/u.exec(before + piece)?.[0].length ?? 0) <= LONGEST_ENDING
    );
  };

  return (hypothesis) => {
    const place = hypothesis.ids.length;
    if (place >= opening.length) {
      const { asked, steer } = guide(hypothesis);
      const after = hypothesis.ids.slice(opening.length);
      return {
        asked,
        steer(prediction) {
          const { ids, logProbs } = steer(prediction);
          return {
            ids,
            logProbs: logProbs.map((logProb, index) =>
              mayFollow(after, Number(ids[index])) ? logProb : -Infinity,
            ),
          };
        },
      };
    }
    const id = opening[place];
    return {
      asked: [id],
      steer({ ids, logProbs, askedLogProbs }) {
        const forms = new Map([[id, askedLogProbs[0]]]);
        if (place === article)
          ids.forEach(
            (other, index) => isFormOf(id, Number(other)) && forms.set(Number(other), logProbs[index]),
          );
        return {
          ids: [...forms.keys()],
          logProbs: Float32Array.from(forms.values(), (logProb) =>
            place === article ? logProb / LEVELLING : logProb,
          ),
        };
      },
    };
  };
}
