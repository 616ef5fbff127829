import type { EntryFilter } from '../memory/views.ts';
import { cached, type Database } from './database.ts';

/** LIKE knows the letter case of ASCII alone, so each character becomes a set of its cases. */
function containing(text: string): string {
  const sets = Array.from(text, (character) => {
    const cases = [character, character.toLowerCase(), character.toUpperCase()];
    return character === '^'
      ? character
      : `[${[...new Set(cases)].filter((one) => [...one].length === 1).join('')}]`;
  });
  return `*${sets.join('')}*`;
}

export interface EntryTexts {
  readonly id: number;
  readonly source: string;
  readonly target: string;
}

/** Of the entries with these ids, in the order given, those that pass the filter. */
export function filterEntries(
  db: Database,
  ids: readonly number[],
  { author, origin, since, until }: EntryFilter,
): EntryTexts[] {
  return cached(
    db,
    `SELECT e.id, source_text AS source, target_text AS target FROM json_each(?) CROSS JOIN memory_entries e ON e.id = value
    WHERE (:author IS NULL OR author GLOB :author) AND (:origin IS NULL OR iif(aligned, 'aligned', origin) = :origin)
      AND (:since IS NULL OR approved_at >= :since) AND (:until IS NULL OR approved_at < :until)`,
  ).all(JSON.stringify(ids), {
    author: author ? containing(author) : null,
    origin,
    since,
    until,
  }) as EntryTexts[];
}
