import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readGlossary } from '../../formats/glossary/read.ts';
import { FileService } from '../documents/service.ts';
import { storeDocument } from '../documents/store.ts';
import type { Database } from '../storage/database.ts';
import { attachGlossary, insertGlossary, showLoaded } from '../storage/glossaries.ts';
import { insertEntries } from '../storage/glossary-entries.ts';
import { insertProject, showImport } from '../storage/projects.ts';
import { writeSettings } from '../storage/settings.ts';
import { buildDocx } from './docx.ts';

const PAIR = { from: 'en', to: 'de' };
const DOCUMENT = 'Rail tour.docx';
const GLOSSARY = 'places.csv';

/** The project that a first run opens with. Its files are small enough to be read in this process. */
export async function createSample(db: Database, folder: string): Promise<void> {
  const files = new FileService();
  const docx = buildDocx(await readFile(join(folder, 'rail-tour.md'), 'utf8'));
  const head = await files.openBytes(DOCUMENT, docx, PAIR.from);
  const path = join(folder, GLOSSARY);
  const { entries } = await readGlossary(GLOSSARY, await readFile(path), PAIR);

  const projectId = insertProject(db, 'Sample: a rail tour', { ...PAIR, suggestions: true, learning: true });
  const documentId = await storeDocument(db, files, { ...head, projectId, name: DOCUMENT, path: null });
  db.transaction(() => {
    const glossaryId = insertGlossary(db, GLOSSARY, PAIR, path);
    insertEntries(db, glossaryId, entries);
    showLoaded(db, glossaryId, undefined);
    attachGlossary(db, projectId, glossaryId);
    showImport(db, projectId, [documentId]);
    writeSettings(db, { welcomed: true, lastProject: projectId });
  })();
}
