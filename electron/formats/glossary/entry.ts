import type { Entry } from '../../../native-engine/entities/entry.ts';
import type { LanguagePair } from '../../../native-engine/text/languages.ts';

export interface GlossaryEntry extends Entry {
  readonly note?: string;
}

/** A table with no header does not say what its languages are. */
export interface Glossary extends Partial<LanguagePair> {
  readonly entries: readonly GlossaryEntry[];
}

export const LONGEST_TERM = 1000;

const UNTIDY = /[^!-~\u00ae-\u02ff ]| {2}|^ | $/;

/** Trimmed and composed, on one line, and without invisible characters. */
export function tidyText(text: string): string {
  if (!UNTIDY.test(text)) return text;
  return text
    .normalize()
    .replace(/[\u00ad\u200b\ufeff[\p{Cc}--\s]]/gv, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/**
 * One entry with all that these hold, each thing once and no empty fields. The source, and the kind and case
 * rule where they differ, are the first's.
 */
export function mergeEntries(entries: readonly GlossaryEntry[]): GlossaryEntry {
  const gather = (field: 'equivalents' | 'sourceForms' | 'targetForms' | 'forbidden' | 'note'): string[] => {
    const texts =
      entries.length === 1
        ? [entries[0][field] ?? []].flat()
        : entries.flatMap((entry) => entry[field] ?? []);
    return (texts.length > 1 ? [...new Set(texts)] : texts).filter(Boolean);
  };
  const merged: { -readonly [Field in keyof GlossaryEntry]: GlossaryEntry[Field] } = {
    source: entries[0].source,
    equivalents: gather('equivalents'),
  };
  for (const field of ['sourceForms', 'targetForms', 'forbidden'] as const) {
    const texts = gather(field);
    if (texts.length > 0) merged[field] = texts;
  }
  for (const { kind, caseSensitive } of entries) {
    if (kind) merged.kind ??= kind;
    if (caseSensitive !== undefined) merged.caseSensitive ??= caseSensitive;
  }
  const note = gather('note').join('; ');
  if (note) merged.note = note;
  return merged;
}

/** Whether it says anything about the translation. */
export function isUsable({ equivalents, forbidden, kind }: GlossaryEntry): boolean {
  return equivalents.length > 0 || forbidden !== undefined || kind === 'do-not-translate';
}

/** Parts with the same source make one entry, where the first of them stood. */
export function mergeBySource(parts: readonly GlossaryEntry[]): GlossaryEntry[] {
  return Array.from(Map.groupBy(parts, ({ source }) => source).values(), mergeEntries).filter(isUsable);
}
