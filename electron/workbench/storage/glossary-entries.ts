import { hash } from 'node:crypto';
import type { GlossaryEntry } from '../../formats/glossary/entry.ts';
import type { EntryChange, GlossaryEntryView } from '../views.ts';
import { cached, type Database } from './database.ts';

export const ENTRIES_AT_ONCE = 1000;

const FIELDS = 'source, equivalents, source_forms, target_forms, forbidden, kind, case_sensitive, note';
const ENTRIES = `SELECT id, glossary_id, ${FIELDS} FROM glossary_entries`;
const PUT = `INSERT OR REPLACE INTO glossary_entries (id, glossary_id, ${FIELDS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`;

type Text = string | null;
type Fields = [string, string, Text, Text, Text, Text, number | null, Text];
type Row = [id: number, glossaryId: number, ...Fields];

function fieldsOf(entry: GlossaryEntry): Fields {
  const json = (list: readonly string[] | undefined): Text => (list ? JSON.stringify(list) : null);
  return [
    entry.source,
    JSON.stringify(entry.equivalents),
    json(entry.sourceForms),
    json(entry.targetForms),
    json(entry.forbidden),
    entry.kind ?? null,
    entry.caseSensitive === undefined ? null : Number(entry.caseSensitive),
    entry.note ?? null,
  ];
}

function fromRow(row: Row): GlossaryEntryView {
  const [id, glossaryId, source, equivalents, sourceForms, targetForms, forbidden, kind, exact, note] = row;
  return {
    id,
    glossaryId,
    source,
    equivalents: JSON.parse(equivalents),
    ...(sourceForms !== null && { sourceForms: JSON.parse(sourceForms) }),
    ...(targetForms !== null && { targetForms: JSON.parse(targetForms) }),
    ...(forbidden !== null && { forbidden: JSON.parse(forbidden) }),
    ...(kind !== null && { kind: kind as GlossaryEntry['kind'] }),
    ...(exact !== null && { caseSensitive: exact === 1 }),
    ...(note !== null && { note }),
  };
}

function select(db: Database, where: string, ...values: unknown[]): GlossaryEntryView[] {
  return (cached(db, `${ENTRIES} WHERE ${where}`).raw().all(values) as Row[]).map(fromRow);
}

/** In the order of their ids. By default all of them. */
export function entriesOf(db: Database, glossaryId: number, afterId = 0, count = -1): GlossaryEntryView[] {
  return select(db, 'glossary_id = ? AND id > ? ORDER BY id LIMIT ?', glossaryId, afterId, count);
}

/** All of them, few enough at a time to be handled between two keystrokes. Each slice is read when it is asked for. */
export function* slicesOf(db: Database, glossaryId: number): Generator<GlossaryEntryView[]> {
  let entries = entriesOf(db, glossaryId, 0, ENTRIES_AT_ONCE);
  for (
    ;
    entries.length > 0;
    entries = entriesOf(db, glossaryId, entries[entries.length - 1].id, ENTRIES_AT_ONCE)
  )
    yield entries;
}

/** The oldest entry with each of these sources. An index for this would double the time of an import. */
export function entriesBySource(
  db: Database,
  glossaryId: number,
  sources: readonly string[],
): Map<string, GlossaryEntryView> {
  const where = 'glossary_id = ? AND source IN (SELECT value FROM json_each(?)) ORDER BY id DESC';
  return new Map(
    select(db, where, glossaryId, JSON.stringify(sources)).map((entry) => [entry.source, entry]),
  );
}

/** What is kept of an edited source, so that no word of a deleted entry stays. */
const digestOf = (source: string): Buffer => hash('sha1', source, 'buffer');

/** Stores the translator's own change. Gives the entries as they were, and as they are now. */
export function storeChange(
  db: Database,
  { put, remove }: EntryChange,
): { before: GlossaryEntryView[]; after: GlossaryEntryView[] } {
  const ids = new Set([...remove, ...put.flatMap(({ id }) => id ?? [])]);
  return db.transaction(() => {
    const before = [...ids].flatMap((id) => select(db, 'id = ?', id));
    for (const id of remove) cached(db, 'DELETE FROM glossary_entries WHERE id = ?').run(id);
    const after = put.map((entry) => {
      const { lastInsertRowid } = cached(db, PUT).run(entry.id ?? null, entry.glossaryId, fieldsOf(entry));
      return { ...entry, id: Number(lastInsertRowid) };
    });
    for (const { glossaryId, source } of [...before, ...after])
      cached(db, 'INSERT OR IGNORE INTO edited_sources VALUES (?, ?)').run(glossaryId, digestOf(source));
    return { before, after };
  })();
}

/** Fills a glossary that nobody has seen yet. */
export function insertEntries(db: Database, glossaryId: number, entries: readonly GlossaryEntry[]): void {
  const insert = cached(db, PUT);
  for (const entry of entries) insert.run(null, glossaryId, fieldsOf(entry));
}

function isEdited(db: Database, glossaryId: number, source: string): boolean {
  const find = cached(db, 'SELECT 1 FROM edited_sources WHERE glossary_id = ? AND digest = ?');
  return find.get(glossaryId, digestOf(source)) !== undefined;
}

/** Takes in what the file now says of an entry. Returns false if the translator's own version overrules it. */
export function refreshEntry(
  db: Database,
  glossaryId: number,
  filed: GlossaryEntry,
  stored: GlossaryEntryView | undefined,
): boolean {
  const fields = fieldsOf(filed);
  if (stored && fieldsOf(stored).every((value, at) => value === fields[at])) return true;
  if (isEdited(db, glossaryId, filed.source)) return false;
  cached(db, PUT).run(stored?.id ?? null, glossaryId, fields);
  return true;
}

/** Deletes entries that their file no longer has, but for the translator's own. */
export function dropEntries(db: Database, entries: readonly GlossaryEntryView[]): void {
  for (const { id, glossaryId, source } of entries) {
    if (!isEdited(db, glossaryId, source)) cached(db, 'DELETE FROM glossary_entries WHERE id = ?').run(id);
  }
}
