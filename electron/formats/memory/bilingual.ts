import type { OpenedFile } from '../filter.ts';
import { plainText } from '../segment.ts';
import { choosePair, isLanguage, isReversed } from './languages.ts';
import { unitOf, type MemorySource } from './unit.ts';

/** The translated segments of a bilingual document, each with its neighbours as its context. */
export function memoryOf({ units, from, to }: OpenedFile): MemorySource {
  const ours = isLanguage(from) ? from : '';
  // Tools that do not know the target language write the source's again.
  const theirs = isLanguage(to) && to.toLowerCase() !== ours.toLowerCase() ? to : '';
  return {
    languages: async () => [ours, theirs],

    async *items(wanted) {
      const backwards = [ours || wanted.to, theirs || wanted.from];
      const forwards = [ours || wanted.from, theirs || wanted.to];
      const reversed = isReversed(choosePair(forwards, wanted) ? forwards : backwards, wanted);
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
