import { writeLightly, type Database } from '../storage/database.ts';
import { discardDocuments } from '../storage/discard.ts';
import { appendOriginal, insertDocument, type StoredDocument } from '../storage/documents.ts';
import { insertUnits } from '../storage/units.ts';
import type { Files } from './aside.ts';
import type { DocumentHead } from './service.ts';

/** Takes over the document that `files` has open, piece by piece. It is stored whole but hidden, or not at all. */
export async function storeDocument(
  db: Database,
  files: Files,
  document: DocumentHead & Omit<StoredDocument, 'id'>,
  onProgress?: (fraction: number) => void,
): Promise<number> {
  const id = insertDocument(db, document);
  try {
    for (let index = 0; index < document.pieces; index++) {
      const piece = await files.piece(index);
      writeLightly(db, () => {
        if ('bytes' in piece) appendOriginal(db, id, piece.bytes);
        else insertUnits(db, { id, projectId: document.projectId }, piece.units);
      });
      onProgress?.((index + 1) / document.pieces);
    }
    return id;
  } catch (error) {
    await discardDocuments(db, [id]);
    throw error;
  }
}
