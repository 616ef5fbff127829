import type { GlossaryEntryView } from '../../electron/workbench/api.ts';
import { fold } from '../text/search.ts';

const haystacks = new WeakMap<GlossaryEntryView, string>();

function haystackOf(entry: GlossaryEntryView): string {
  let text = haystacks.get(entry);
  if (text === undefined) {
    const { source, equivalents, forbidden, sourceForms, targetForms, note } = entry;
    haystacks.set(
      entry,
      (text = fold(
        `${source}\n${equivalents}\n${forbidden ?? ''}\n${sourceForms ?? ''}\n${targetForms ?? ''}\n${note ?? ''}`,
      )),
    );
  }
  return text;
}

/** Those that have every word of the query in some field, whatever the case and accents. */
export function entriesWith(
  entries: readonly GlossaryEntryView[],
  query: string,
): readonly GlossaryEntryView[] {
  const words = fold(query).split(/\s+/).filter(Boolean);
  if (words.length === 0) return entries;
  return entries.filter((entry) => {
    const text = haystackOf(entry);
    return words.every((word) => text.includes(word));
  });
}
