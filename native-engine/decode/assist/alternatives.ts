import type { Plan, Tools } from '../attempt.ts';
import type { Course, Guide } from '../search.ts';
import type { Speller } from '../steer/speller.ts';
import { sentenceAt } from './sentence.ts';

/** A place in a translation where another word is wanted. */
export interface Choosing {
  readonly source: string;
  /** The translation up to the word. */
  readonly before: string;
}

/** How many first tokens are followed up, and how far. */
const BEGINNINGS = 12;
const LONGEST_WORD = 8;
/** In nats. A word that is less likely is noise. */
const FAR_FETCHED = 9;

/** The words that the model could write at that place, the likeliest first. */
export async function* alternativesFor({ source: whole, before }: Choosing, tools: Tools): Plan<string[]> {
  const { reader, speller, capitals, languages } = tools;
  const sentence = sentenceAt(whole, before, tools);
  if (!sentence) return [];
  const source = reader.source(sentence.source.text, reader.lead(languages));
  const opening = reader.target(sentence.typed.text, source).ids;
  const spaced = /(?:^|\s)$/.test(sentence.typed.text);
  const found = yield {
    source,
    opening,
    guide: oneWord(opening.length, spaced, speller),
    most: LONGEST_WORD,
  };

  const words = new Set<string>();
  const settled = new Map(opening.map((_, index) => [index, '']));
  for (const { ids } of found
    .filter(({ cut, logProb }) => !cut && logProb > -FAR_FETCHED)
    .sort((a, b) => b.logProb - a.logProb)) {
    const word = speller.decode(ids, await capitals.guess(source.ids, ids, settled)).text;
    const standsIn = source.masked.masks.some(({ standIn }) => standIn.startsWith(word));
    if (/\p{L}/u.test(word) && !standsIn) words.add(word);
  }
  return [...words].slice(0, BEGINNINGS);
}

/** Gives each likely first token a stage of its own, and ends a hypothesis with the probability that its word ends. */
function oneWord(start: number, spaced: boolean, speller: Speller): Guide {
  return ({ ids, course }) => ({
    asked: [],
    steer(prediction) {
      const next = Array.from(prediction.ids, (id, index) => ({
        id: Number(id),
        logProb: prediction.logProbs[index],
      }));
      const letters = ids
        .slice(start)
        .map((id) => speller.piece(id))
        .join('')
        .replace('▁', '');
      const goesOn = ({ id }: { id: number }): boolean =>
        id !== speller.endId && /^(?:[\p{L}\p{M}]|$)/u.test(speller.piece(id));
      const ending = next
        .filter((token) => !goesOn(token))
        .reduce((sum, { logProb }) => sum + Math.exp(logProb), 0);
      const offered = course
        ? [...next.filter(goesOn), ...(letters ? [{ id: speller.endId, logProb: Math.log(ending) }] : [])]
        : next
            .filter((token) => (spaced ? /^▁(?:\p{L}|$)/u.test(speller.piece(token.id)) : goesOn(token)))
            .sort((a, b) => b.logProb - a.logProb)
            .slice(0, BEGINNINGS);
      return {
        ids: offered.map(({ id }) => id),
        logProbs: offered.map(({ logProb }) => logProb),
        courses: offered.map((_, stage): Course => course ?? { stage }),
      };
    },
  });
}
