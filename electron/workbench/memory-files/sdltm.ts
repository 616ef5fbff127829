import Sqlite from 'better-sqlite3';
import { isReversed } from '../../formats/memory/languages.ts';
import { readTradosSegments } from '../../formats/memory/sdltm-segment.ts';
import { timeOf } from '../../formats/memory/tmx-details.ts';
import {
  hasText,
  type MemoryItem,
  type MemorySource,
  type MemoryUnit,
  type Property,
} from '../../formats/memory/unit.ts';
import { plainText } from '../../formats/segment.ts';

interface Row {
  readonly id: number;
  readonly source: unknown;
  readonly target: unknown;
  readonly creator: string | null;
  readonly author: string | null;
  readonly created: string | null;
  readonly changed: string | null;
}

const UNITS = `
  SELECT id, source_segment AS source, target_segment AS target, creation_user AS creator, change_user AS author,
    CAST(creation_date AS TEXT) AS created, CAST(change_date AS TEXT) AS changed
  FROM translation_units ORDER BY id`;

/** Named as Trados names them in TMX, so that it takes them back as its fields. */
const FIELDS = `
  SELECT unit, 'x-' || name || ':' || CASE type WHEN 1 THEN 'SingleString' WHEN 2 THEN 'MultipleString'
    WHEN 3 THEN 'DateTime' WHEN 4 THEN 'SinglePicklist' WHEN 5 THEN 'MultiplePicklist' ELSE 'Integer' END,
    CAST(value AS TEXT)
  FROM (
    SELECT translation_unit_id AS unit, attribute_id, value FROM string_attributes
    UNION ALL SELECT translation_unit_id, attribute_id, value FROM numeric_attributes
    UNION ALL SELECT translation_unit_id, attribute_id, strftime('%Y%m%dT%H%M%SZ', value) FROM date_attributes
    UNION ALL SELECT translation_unit_id, attribute_id, value
      FROM picklist_attributes JOIN picklist_values ON id = picklist_value_id
  ) JOIN attributes ON id = attribute_id WHERE value IS NOT NULL AND name IS NOT NULL ORDER BY unit`;

/** Trados keeps only a hash of the source before, which is that of another unit if the memory has it. */
const CONTEXTS = `
  SELECT translation_unit_id, source_segment FROM translation_unit_contexts
  JOIN (SELECT source_hash AS hash, min(id) AS first FROM translation_units GROUP BY 1) ON hash = left_source_context
  JOIN translation_units ON id = first ORDER BY 1`;

/** Hands out the rows of a query that is ordered by unit, for one unit after another. */
function follow<T extends unknown[]>(rows: Iterator<[number, ...T]>): (unit: number) => T[] {
  let next = rows.next();
  return (unit) => {
    const found: T[] = [];
    for (; !next.done && next.value[0] <= unit; next = rows.next()) {
      const [id, ...rest] = next.value;
      if (id === unit) found.push(rest);
    }
    return found;
  };
}

function unitIn(row: Row, reversed: boolean): MemoryUnit | undefined {
  const [source, target] = reversed
    ? readTradosSegments(row.target, row.source)
    : readTradosSegments(row.source, row.target);
  if (!hasText(source) || !hasText(target)) return undefined;
  const author = row.author || row.creator || undefined;
  const creator = row.creator && row.creator !== author ? row.creator : undefined;
  const [created, changed] = [row.created, row.changed].map((date) => timeOf(date?.slice(0, 19)));
  return { source, target, author, creator, created, changed };
}

function contextIn(xml: unknown): string | undefined {
  try {
    return plainText(readTradosSegments(xml, '<Segment/>')[0]) || undefined;
  } catch {
    // The damaged unit is reported in its own turn.
    return undefined;
  }
}

function* readUnits(db: Sqlite.Database, reversed: boolean): Generator<MemoryItem> {
  const rows = db.prepare<[], Row>(UNITS);
  const fieldQuery = db.prepare<[], [number, string, string]>(FIELDS).raw();
  const contexts = db.prepare<[], [number, unknown]>(CONTEXTS).raw().iterate();
  const fields = fieldQuery.iterate();
  try {
    const [fieldsOf, contextsOf] = [follow<[string, string]>(fields), follow<[unknown]>(contexts)];
    for (const row of rows.iterate()) {
      const properties: Property[] = fieldsOf(row.id);
      const [context] = contextsOf(row.id);
      try {
        const unit = unitIn(row, reversed);
        const previous = context && !reversed ? contextIn(context[0]) : undefined;
        if (unit) yield { ...unit, previous, properties: properties.length > 0 ? properties : undefined };
      } catch (error) {
        yield { line: row.id, problem: (error as Error).message };
      }
    }
  } finally {
    fields.return?.();
    contexts.return?.();
  }
}

function* withDatabase<T>(file: string | Buffer, read: (db: Sqlite.Database) => Iterable<T>): Generator<T> {
  let db: Sqlite.Database | undefined;
  try {
    db = new Sqlite(file, { readonly: true });
    // Sorting must leave none of the client's text in a temporary file.
    db.exec('PRAGMA trusted_schema = OFF; PRAGMA temp_store = MEMORY');
    // A view can compute for ever, and Trados makes none.
    if (db.prepare("SELECT 1 FROM sqlite_master WHERE type = 'view'").get()) {
      throw new Sqlite.SqliteError('It has a view.', 'SQLITE_ERROR');
    }
    yield* read(db);
  } catch (cause) {
    if (!(cause instanceof Sqlite.SqliteError)) throw cause;
    throw new Error('It is not a Trados memory, or is damaged, encrypted or open in Trados.', { cause });
  } finally {
    db?.close();
  }
}

/** A Trados memory, by its path or its bytes. A problem's `line` is the unit's number in Trados. */
export function openSdltm(file: string | Buffer): MemorySource {
  const query = 'SELECT source_language, target_language FROM translation_memories LIMIT 1';
  const codes = [...withDatabase(file, (db) => (db.prepare(query).raw().get() as unknown[]) ?? [])].map(
    String,
  );
  return {
    languages: async () => codes,
    async *items(wanted) {
      const reversed = isReversed(codes, wanted);
      yield* withDatabase(file, (db) => readUnits(db, reversed));
    },
  };
}
