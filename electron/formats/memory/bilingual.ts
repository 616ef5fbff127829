import type { OpenedFile } from '../filter.ts';
import { plainText } from '../segment.ts';
import { isReversed } from './languages.ts';
import { unitOf, type MemorySource } from './unit.ts';

/** The translated segments of a bilingual document, each with its neighbours as its context. */
export function memoryOf({ units, from, to }: OpenedFile): MemorySource {
  // Tools that do not know the target language write the source's again.
  const codes = from && to && from.toLowerCase() !== to.toLowerCase() ? [from, to] : undefined;
  return {
    languages: async () => codes ?? (from ? [from] : []),

    async *items(wanted) {
      const reversed = codes !== undefined && isReversed(codes, wanted);
      const sides = units.map(({ source, target = [] }) => (reversed ? [target, source] : [source, target]));
      const sourceAt = (index: number): string | undefined =>
        plainText(sides[index]?.[0] ?? []).trim() || undefined;
      for (const [index, [source, target]] of sides.entries()) {
        const unit = unitOf(source, target);
        const { note } = units[index];
        const notes = note ? [note] : undefined;
        if (unit) yield { ...unit, notes, previous: sourceAt(index - 1), next: sourceAt(index + 1) };
      }
    },
  };
}
