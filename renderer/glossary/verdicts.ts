import type { GlossaryEntry, Suggestion } from '../../electron/workbench/api.ts';

type Outcome = Suggestion['hits'][number]['outcome'];

export interface Verdict {
  readonly flagged: boolean;
  readonly text: string;
}

const calm = (text: string): Verdict => ({ flagged: false, text });
const flag = (text: string): Verdict => ({ flagged: true, text });

/** The most pressing first. */
const VERDICTS: Record<Outcome | 'steered', Verdict> = {
  forbidden: flag('The suggestion has a forbidden translation, which could not be replaced safely.'),
  unaligned: flag('The suggestion seems to leave it out.'),
  scattered: flag('Not repaired: its words are spread over the suggestion.'),
  dissimilar: flag('Not repaired: the suggestion words it quite differently.'),
  grammar: flag('Not repaired: it needs an ending or an article that Tulka cannot be sure of.'),
  'other-form': flag('Not repaired: a derived word or a compound stands for it.'),
  edited: calm('Repaired in the suggestion.'),
  steered: calm('The suggestion was steered to it.'),
  'other-name': calm('Left alone: here it may be another name.'),
  right: calm('Right in the suggestion.'),
};

/** What a translation should have for an entry, the preferred first. */
export function wantedFor({ kind, source, equivalents }: GlossaryEntry): readonly string[] {
  return kind === 'do-not-translate' ? [source] : equivalents;
}

/** What became of an entry in a suggestion. Of several occurrences, the most pressing speaks for all. */
export function verdictOn(
  { source }: GlossaryEntry,
  suggestion: Suggestion | undefined,
): Verdict | undefined {
  const hits = suggestion?.hits.filter(({ entry }) => entry.source === source) ?? [];
  return Object.entries(VERDICTS).find(([name]) => hits.some(({ outcome }) => outcome === name))?.[1];
}
