import type { Translation } from '../../../native-engine/decode/translation.ts';
import type { Place } from '../views.ts';
import { writeLightly, type Database } from './database.ts';
import { MATCHED } from './project-memories.ts';
import { TO_DO } from './segments.ts';

export interface StoredTranslation extends Translation {
  /** The key of the glossary entries that the engine was given. */
  readonly entries?: number;
}

/** A segment that has no machine translation yet. */
export interface Untranslated {
  readonly documentId: number;
  readonly index: number;
  readonly textId: number;
}

/** What made a translation: a model's key, and the memory that guided it, as it then was. */
interface Maker {
  readonly model: string;
  readonly memoryId: number | null;
  readonly revision: number;
}

// These three are about the text of a row `s`.
const STORED = 'SELECT 1 FROM translations t WHERE t.text_id = s.text_id AND t.model = :model';
const TRANSLATED = `EXISTS (${STORED})`;
const FRESH = `EXISTS (${STORED} AND t.revision >= coalesce((SELECT revision FROM memories WHERE id = t.memory_id), 0))`;

const EMPTY = `document_id = :documentId AND ${TO_DO} AND status = 'empty'`;

export function readTranslation(db: Database, textId: number, model: string): StoredTranslation | undefined {
  const json = db
    .prepare<[number, string], string>('SELECT translation FROM translations WHERE text_id = ? AND model = ?')
    .pluck()
    .get(textId, model);
  return json === undefined ? undefined : JSON.parse(json);
}

/** Those of the texts that still exist and have no exact match. A `fresh` one has a translation that knows all that was learnt. */
export function unmatchedTexts(
  db: Database,
  ids: readonly number[],
  model: string,
): { id: number; text: string; fresh: number }[] {
  const find = db.prepare<[object], { id: number; text: string; fresh: number }>(`
    SELECT text_id AS id, text, ${FRESH} AS fresh FROM (SELECT id AS text_id, text FROM texts WHERE id = :id) s
    WHERE NOT ${MATCHED}`);
  return ids.flatMap((id) => find.all({ id, model }));
}

/** Drops a translation if there is a newer one, or if its text or any entry of its memory has been deleted meanwhile. */
export function storeTranslations(
  db: Database,
  maker: Maker,
  byText: ReadonlyMap<number, StoredTranslation>,
): void {
  const insert = db.prepare(`
    INSERT INTO translations SELECT id, :model, :translation, :memoryId, :revision FROM texts
    WHERE id = :textId AND (:memoryId IS NULL OR :revision >= (SELECT cleared FROM memories WHERE id = :memoryId))
    ON CONFLICT DO UPDATE SET translation = :translation, revision = :revision WHERE revision <= :revision`);
  writeLightly(db, () => {
    for (const [textId, translation] of byText)
      insert.run({ ...maker, textId, translation: JSON.stringify(translation) });
  });
}

/** In reading order, among `count` segments from `start`: those that are still to be confirmed and have no suggestion. */
export function untranslatedSegments(
  db: Database,
  documentId: number,
  start: number,
  count: number,
  model: string,
): Untranslated[] {
  return db
    .prepare<[object], Untranslated>(
      `SELECT document_id AS documentId, position AS "index", text_id AS textId FROM segments s
      WHERE document_id = :documentId AND position >= :start AND position < :start + :count
      AND ${TO_DO} AND NOT ${TRANSLATED} AND NOT ${MATCHED} ORDER BY position`,
    )
    .all({ documentId, start, count, model });
}

/** In reading order, each once, the texts of a document's empty segments. */
export function emptyTexts(db: Database, documentId: number): number[] {
  const find = db.prepare<[object], number>(`SELECT text_id FROM segments WHERE ${EMPTY} ORDER BY position`);
  return [...new Set(find.pluck().all({ documentId }))];
}

/** The first text with a stale translation among the next `count` empty segments from a place. */
export function nextStaleText(
  db: Database,
  { documentId, index }: Omit<Place, 'segmentId'>,
  count: number,
  model: string,
): number | undefined {
  return db
    .prepare<[object], number>(
      `SELECT text_id FROM (
        SELECT text_id, position FROM segments
        WHERE ${EMPTY} AND position >= :index ORDER BY position LIMIT :count
      ) s WHERE ${TRANSLATED} AND NOT ${FRESH} AND NOT ${MATCHED} ORDER BY position`,
    )
    .pluck()
    .get({ documentId, index, count, model });
}

/** How many of a document's segments have no target but a suggestion. */
export function countSuggested(db: Database, documentId: number, model: string | null): number {
  const count = db.prepare(
    `SELECT count(*) FROM segments s WHERE ${EMPTY} AND (${TRANSLATED} OR ${MATCHED})`,
  );
  return count.pluck().get({ documentId, model }) as number;
}

export function segmentsWithTexts(db: Database, textIds: readonly number[]): number[] {
  const find = db
    .prepare<[number], number>('SELECT id FROM segments WHERE text_id = ? AND NOT locked')
    .pluck();
  return textIds.flatMap((id) => find.all(id));
}
