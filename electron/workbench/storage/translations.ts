import type { Translation } from '../../../native-engine/decode/translation.ts';
import { writeLightly, type Database } from './database.ts';

/** A segment that has no machine translation yet. */
export interface Untranslated {
  readonly documentId: number;
  readonly index: number;
  readonly textId: number;
}

const TRANSLATED = 'EXISTS (SELECT 1 FROM translations t WHERE t.text_id = s.text_id AND t.model = :model)';

export function readTranslation(db: Database, textId: number, model: string): Translation | undefined {
  const json = db
    .prepare<[number, string], string>('SELECT translation FROM translations WHERE text_id = ? AND model = ?')
    .pluck()
    .get(textId, model);
  return json === undefined ? undefined : JSON.parse(json);
}

/** Those of the texts that still exist and that the model has not translated. */
export function untranslatedTexts(
  db: Database,
  ids: readonly number[],
  model: string,
): { id: number; text: string }[] {
  const find = db.prepare<[number, string], { id: number; text: string }>(`
    SELECT id, text FROM texts
    WHERE id = ? AND NOT EXISTS (SELECT 1 FROM translations WHERE text_id = id AND model = ?)`);
  return ids.flatMap((id) => find.all(id, model));
}

/** Keeps a translation that is there already, and drops one whose text has been deleted meanwhile. */
export function storeTranslations(
  db: Database,
  model: string,
  byText: ReadonlyMap<number, Translation>,
): void {
  const insert = db.prepare('INSERT OR IGNORE INTO translations SELECT id, ?, ? FROM texts WHERE id = ?');
  writeLightly(db, () => {
    for (const [textId, translation] of byText) insert.run(model, JSON.stringify(translation), textId);
  });
}

/** In reading order: those that are still to be confirmed, or `only` those that are empty. */
export function untranslatedSegments(
  db: Database,
  documentId: number,
  model: string,
  only?: 'empty',
): Untranslated[] {
  return db
    .prepare<[object], Untranslated>(
      `SELECT document_id AS documentId, position AS "index", text_id AS textId FROM segments s
      WHERE document_id = :documentId AND ${only ? `status = 'empty'` : `status <> 'confirmed'`}
        AND NOT locked AND NOT ${TRANSLATED}
      ORDER BY position`,
    )
    .all({ documentId, model });
}

/** How many of a document's segments have no target but a machine translation. */
export function countSuggested(db: Database, documentId: number, model: string): number {
  const count = db.prepare(`
    SELECT count(*) FROM segments s
    WHERE document_id = :documentId AND status = 'empty' AND NOT locked AND ${TRANSLATED}`);
  return count.pluck().get({ documentId, model }) as number;
}

export function segmentsWithTexts(db: Database, textIds: readonly number[]): number[] {
  const find = db
    .prepare<[number], number>('SELECT id FROM segments WHERE text_id = ? AND NOT locked')
    .pluck();
  return textIds.flatMap((id) => find.all(id));
}
