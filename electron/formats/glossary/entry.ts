export const ENTRY_KINDS = [
  'person',
  'place',
  'organisation',
  'product',
  'term',
  'do-not-translate',
] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

/** The engine's `Entry`, which says what each field means, with a note. No field but `equivalents` is empty. */
export interface GlossaryEntry {
  readonly source: string;
  /** The preferred first. */
  readonly equivalents: readonly string[];
  readonly sourceForms?: readonly string[];
  readonly targetForms?: readonly string[];
  readonly forbidden?: readonly string[];
  readonly kind?: EntryKind;
  readonly caseSensitive?: boolean;
  readonly note?: string;
}

/** BCP 47 codes. A table with no header does not say what its languages are. */
export interface GlossaryLanguages {
  readonly from?: string;
  readonly to?: string;
}

export interface Glossary extends GlossaryLanguages {
  readonly entries: readonly GlossaryEntry[];
}

export const LONGEST_TERM = 1000;

const LISTS = ['sourceForms', 'targetForms', 'forbidden'] as const;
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

/** Each text once, and none that is empty. Undefined if that leaves nothing. */
function union(
  entries: readonly GlossaryEntry[],
  listOf: (entry: GlossaryEntry) => readonly string[] | undefined,
): readonly string[] | undefined {
  const all = entries.length === 1 ? listOf(entries[0]) : entries.flatMap((entry) => listOf(entry) ?? []);
  const texts = all && all.length > 1 ? [...new Set(all)].filter(Boolean) : all;
  return texts?.[0] ? texts : undefined;
}

/**
 * One entry with all that these hold, and no empty fields. The source, and the kind and case rule where they
 * differ, are the first's.
 */
export function mergeEntries(entries: readonly GlossaryEntry[]): GlossaryEntry {
  const merged: { -readonly [Field in keyof GlossaryEntry]: GlossaryEntry[Field] } = {
    source: entries[0].source,
    equivalents: union(entries, ({ equivalents }) => equivalents) ?? [],
  };
  for (const field of LISTS) {
    const texts = union(entries, (entry) => entry[field]);
    if (texts) merged[field] = texts;
  }
  for (const { kind, caseSensitive } of entries) {
    if (kind) merged.kind ??= kind;
    if (caseSensitive !== undefined) merged.caseSensitive ??= caseSensitive;
  }
  const notes = union(entries, ({ note }) => (note ? [note] : undefined));
  if (notes) merged.note = notes.join('; ');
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
