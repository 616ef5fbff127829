import type { GlossaryIndex } from '../entities/glossary-index.ts';
import type { Language } from '../entities/phrase.ts';
import type { LanguagePair } from '../text/languages.ts';
import type { Precedent } from './guide/precedents.ts';
import type { Passage, Reader } from './reader.ts';
import { review, type Reviewed } from './review.ts';
import type { MissingCapitals } from './safeguards/capitals.ts';
import type { Guide, Hypothesis } from './search.ts';
import type { Speller } from './steer/speller.ts';

/** A passage, and what bears on it. */
export interface Task {
  readonly text: string;
  readonly precedents: readonly Precedent[];
  /** The entries that it has. */
  readonly glossary?: GlossaryIndex;
  /** How much of the adapter applies to it, from 0 to 1. */
  readonly strength: number;
}

/** A search that a plan waits for. */
export interface Attempt {
  readonly source: Passage;
  readonly opening?: readonly number[];
  readonly guide?: Guide;
  /** The most tokens after the opening. */
  readonly most?: number;
  /** Whether the next search is likely to have the same source. */
  readonly recurs?: boolean;
}

/** Yields searches, and is given their hypotheses. So the searches of many passages can run as one batch. */
export type Plan<T> = AsyncGenerator<Attempt, T, readonly Hypothesis[]>;

export interface Tools {
  readonly reader: Reader;
  readonly speller: Speller;
  readonly capitals: MissingCapitals;
  readonly languages: LanguagePair;
  /** The target's. */
  readonly language: Language;
}

export interface Result extends Reviewed {
  readonly hypothesis: Hypothesis;
}

/** The likeliest hypothesis among those of least cost. One that costs no more than `enough` ends the search. */
export async function choose(
  source: Passage,
  hypotheses: readonly Hypothesis[],
  { speller, capitals }: Tools,
  cost: (result: Result) => number,
  enough = 0,
): Promise<Result> {
  let best: { result: Result; cost: number } | undefined;
  for (const hypothesis of hypotheses) {
    const spellings = await capitals.guess(source.ids, hypothesis.ids, hypothesis.course?.spellings);
    const result = { ...review(source, hypothesis, speller.decode(hypothesis.ids, spellings)), hypothesis };
    const costed = { result, cost: cost(result) };
    if (!best || costed.cost < best.cost) best = costed;
    if (best.cost <= enough) break;
  }
  return (best as { result: Result }).result;
}
