import type { GlossaryIndex } from '../glossary-index.ts';
import { phraseOf } from '../phrase.ts';
import { associate, type TextPair } from './association.ts';
import { findCandidates, type Candidate } from './candidates.ts';
import { replacementsIn, type Corrected, type Replacement } from './corrections.ts';
import { commonest, keyAt, Lexicon, PhraseFinder, textAt, type Sentence } from './lexicon.ts';

export interface Evidence {
  /** The document's sentences, each once. */
  readonly sources: readonly string[];
  /** The memory, newest first. */
  readonly pairs: readonly TextPair[];
  readonly corrected: readonly Corrected[];
}

export interface Proposal {
  readonly source: string;
  readonly isName: boolean;
  /** How often the document has it. */
  readonly count: number;
  /** A sentence that has it. */
  readonly example: string;
  /** Absent where nothing shows how it is translated. `times` counts the memory's pairs, or the corrections. */
  readonly translation?: { readonly equivalent: string; readonly times: number } & (
    { readonly origin: 'memory' } | { readonly origin: 'correction'; readonly rejected: string }
  );
}

const MOST = 1000;

/** Names and terms that `glossary` lacks: first those that were corrected, then those with a translation. */
export function proposeEntries(
  { sources, pairs, corrected }: Evidence,
  glossary: GlossaryIndex,
  dismissed: ReadonlySet<string>,
): Proposal[] {
  const [from, to] = [new Lexicon(glossary.from), new Lexicon(glossary.to)];
  const sentences = sources.map((source) => from.read(source));
  const mined = findCandidates(sentences, from);
  const replacements = Map.groupBy(
    corrected.flatMap((one) => replacementsIn(one, from, to)),
    ({ place }) => keyAt(place),
  );
  const isNew = ({ text }: Candidate): boolean =>
    !dismissed.has(text) &&
    !glossary.find(phraseOf(text, glossary.from)).some(({ start, end }) => end - start === text.length);
  const isCorrected = ({ places }: Candidate): number => Number(replacements.has(keyAt(places[0])));
  const candidates = [...mined, ...correctedOnly(replacements, mined, sentences)]
    .filter(isNew)
    .sort((a, b) => isCorrected(b) - isCorrected(a))
    .slice(0, MOST);
  const associations = associate(candidates, pairs, from, to);
  const proposals = candidates.map(({ text, isName, places }, at): Proposal => {
    const found = associations[at];
    const translation =
      usualCorrection(replacements.get(keyAt(places[0])) ?? []) ??
      (found && { origin: 'memory' as const, equivalent: found.equivalent, times: found.pairs });
    return { source: text, isName, count: places.length, example: places[0].sentence.text, translation };
  });
  return proposals.sort((a, b) => Number(!a.translation) - Number(!b.translation));
}

/** What was corrected and recurs in the document, but did not look like a term. */
function correctedOnly(
  replacements: ReadonlyMap<string, readonly Replacement[]>,
  mined: readonly Candidate[],
  sentences: readonly Sentence[],
): Candidate[] {
  const known = new Set(mined.map(({ places }) => keyAt(places[0])));
  const finder = new PhraseFinder<Candidate['places'][number][]>();
  const groups = [...replacements].flatMap(([key, [{ place }]]) =>
    known.has(key) ? [] : [finder.add(place, [])],
  );
  for (const sentence of sentences) finder.each(sentence, (places, place) => places.push(place));
  return groups
    .filter(({ length }) => length > 1)
    .map((places) => ({ text: commonest(places.map(textAt)), isName: false, places }));
}

function usualCorrection(replacements: readonly Replacement[]): Proposal['translation'] {
  const groups = [...Map.groupBy(replacements, ({ chosen }) => keyAt(chosen)).values()];
  const usual = groups.sort((a, b) => b.length - a.length).at(0);
  return (
    usual && {
      origin: 'correction',
      equivalent: commonest(usual.map(({ chosen }) => textAt(chosen))),
      rejected: commonest(usual.map(({ rejected }) => rejected)),
      times: usual.length,
    }
  );
}
