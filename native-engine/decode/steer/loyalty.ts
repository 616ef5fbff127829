import type { Language } from '../../entities/phrase.ts';
import { fold } from '../../text/case.ts';
import type { Speller } from './speller.ts';

/** For a token that the translation has elsewhere, a function word or an ending; and for any other. In nats. */
const REARRANGED = 1;
const NEW = 3;

/**
 * What a token costs for departing from a translation that is to change as little as it can.
 * Where words are `agreeing` with a term that is about to come, their grammar is free to change.
 */
export type Loyalty = (previous: number | undefined, id: number, agreeing?: boolean) => number;

export function loyaltyTo(ids: readonly number[], speller: Speller, language: Language): Loyalty {
  const followers = Map.groupBy([...ids, speller.endId].keys(), (index) => ids[index - 1]);
  const known = new Set(ids);
  const rootOf = (id: number): string => fold(speller.piece(id), language.code).slice(0, 5);
  const roots = new Set(ids.map(rootOf));
  const isGrammar = (id: number): boolean => {
    const piece = fold(speller.piece(id), language.code);
    return piece.startsWith('▁')
      ? language.stopWords.has(piece.slice(1)) || (piece.length > 4 && roots.has(rootOf(id)))
      : /^\p{L}{1,2}$/u.test(piece);
  };
  return (previous, id, agreeing) => {
    if (followers.get(previous as number)?.some((index) => (ids[index] ?? speller.endId) === id)) return 0;
    if (!known.has(id) && !isGrammar(id)) return NEW;
    return agreeing ? 0 : REARRANGED;
  };
}
