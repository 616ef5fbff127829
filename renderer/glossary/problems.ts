import type { GlossaryEntryView } from '../../electron/workbench/api.ts';

export type Problem =
  /** `other` has the same source, or the same in another letter case, and the same equivalents. */
  | { readonly type: 'duplicate'; readonly other: GlossaryEntryView; readonly wins: boolean }
  /** `other` has the same source and other equivalents. Only the one that `wins` takes effect. */
  | { readonly type: 'conflict'; readonly other: GlossaryEntryView; readonly wins: boolean }
  /** It asks for a translation that it also forbids. */
  | { readonly type: 'contradiction'; readonly text: string };

const meaningOf = ({ equivalents, kind }: GlossaryEntryView): string =>
  kind === 'do-not-translate' ? '' : equivalents.toSorted().join('\n');

/** The groups of two or more whose sources differ in letter case at most. */
function namesakes(entries: readonly GlossaryEntryView[]): Iterable<GlossaryEntryView[]> {
  const firsts = new Map<string, GlossaryEntryView>();
  const groups = new Map<string, GlossaryEntryView[]>();
  for (const entry of entries) {
    const key = entry.source.toLowerCase();
    const first = firsts.get(key);
    if (!first) firsts.set(key, entry);
    else if (groups.has(key)) groups.get(key)?.push(entry);
    else groups.set(key, [first, entry]);
  }
  return groups.values();
}

/** By entry id. `entries` are in order of priority. */
export function findProblems(entries: readonly GlossaryEntryView[]): Map<number, Problem> {
  const problems = new Map<number, Problem>();
  for (const group of namesakes(entries)) {
    const firsts = new Map<string, GlossaryEntryView>();
    for (const entry of group) {
      // "Turkey" and "turkey" are rightly two entries, unless they say the same.
      const first = firsts.get(entry.source) ?? (meaningOf(entry) === meaningOf(group[0]) ? group[0] : entry);
      if (!firsts.has(entry.source)) firsts.set(entry.source, entry);
      if (first === entry) continue;
      const type = meaningOf(entry) === meaningOf(first) ? 'duplicate' : 'conflict';
      problems.set(entry.id, { type, other: first, wins: false });
      if (type === 'conflict' || !problems.has(first.id))
        problems.set(first.id, { type, other: entry, wins: true });
    }
  }
  for (const { id, equivalents, forbidden } of entries) {
    const text = forbidden?.find((text) => equivalents.includes(text));
    if (text !== undefined) problems.set(id, { type: 'contradiction', text });
  }
  return problems;
}
