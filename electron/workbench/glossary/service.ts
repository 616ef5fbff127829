import { basename } from 'node:path';
import type { GlossaryEntry } from '../../formats/glossary/entry.ts';
import type { GlossaryFormat } from '../../formats/glossary/extensions.ts';
import { previewGlossary, readGlossary, type GlossaryPreview } from '../../formats/glossary/read.ts';
import type { Mapping } from '../../formats/glossary/sheet.ts';
import { readChosenFile } from '../documents/files.ts';
import type { GlossaryFile } from '../storage/glossaries.ts';
import type { Proposal } from './views.ts';

/** All work on glossaries that may take long. */
export class GlossaryService {
  #entries: readonly GlossaryEntry[] = [];

  async preview({ path, from, to }: GlossaryFile): Promise<GlossaryPreview> {
    return previewGlossary(basename(path), await readChosenFile(path), { from, to });
  }

  /** Keeps the entries, for `entries` to hand over, and returns their number. */
  async open({ path, from, to }: GlossaryFile, mappings?: readonly Mapping[]): Promise<number> {
    const { entries } = await readGlossary(
      basename(path),
      await readChosenFile(path),
      { from, to },
      mappings,
    );
    this.#entries = entries;
    return entries.length;
  }

  async entries(start: number, count: number): Promise<GlossaryEntry[]> {
    return this.#entries.slice(start, start + count);
  }

  async write(
    database: string,
    glossaryId: number,
    name: string,
    format: GlossaryFormat,
  ): Promise<Uint8Array> {
    const [{ writeGlossary }, { storedGlossary }] = await Promise.all([
      import('../../formats/glossary/write.ts'),
      import('./snapshots.ts'),
    ]);
    return writeGlossary(name, storedGlossary(database, glossaryId), format);
  }

  async propose(database: string, projectId: number): Promise<Proposal[]> {
    return (await import('./snapshots.ts')).projectProposals(database, projectId);
  }
}
