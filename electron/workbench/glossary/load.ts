import { basename } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import type { GlossaryEntry } from '../../formats/glossary/entry.ts';
import type { Mapping } from '../../formats/glossary/sheet.ts';
import type { Context } from '../context.ts';
import type { JobControl } from '../jobs.ts';
import { writeLightly, type Database } from '../storage/database.ts';
import {
  attachGlossary,
  discardGlossary,
  forgetFile,
  getGlossary,
  glossaryOfFile,
  insertGlossary,
  keepGlossary,
  projectsUsing,
  showLoaded,
  type GlossaryFile,
} from '../storage/glossaries.ts';
import {
  dropEntries,
  ENTRIES_AT_ONCE,
  entriesBySource,
  insertEntries,
  refreshEntry,
  slicesOf,
} from '../storage/glossary-entries.ts';
import { getProject } from '../storage/projects.ts';
import { announceGlossaries } from './announce.ts';
import { withGlossaryService } from './aside.ts';
import type { GlossaryEntryView, LoadedGlossary } from './views.ts';

export interface Loading extends GlossaryFile {
  readonly projectId?: number;
  readonly mappings?: readonly Mapping[];
}

type Slices = AsyncIterable<readonly GlossaryEntry[]>;

/**
 * Reads a file into the glossary that came from it, or else into a new one. Nothing is stored unless the whole
 * file can be read.
 */
export function loadFile(
  context: Context,
  loading: Loading,
  { signal, report }: JobControl,
): Promise<LoadedGlossary> {
  const { db, launcher } = context;
  const { projectId, mappings, path } = loading;
  return withGlossaryService(launcher, signal, async (service) => {
    report('Reading', null);
    const count = await service.open(loading, mappings);
    async function* slices(): Slices {
      for (let start = 0; start < count; start += ENTRIES_AT_ONCE) {
        report('Storing', start / count);
        yield service.entries(start, ENTRIES_AT_ONCE);
      }
    }
    const earlier = glossaryOfFile(db, loading);
    const isOther =
      earlier && isOtherFile(db, earlier.id, projectId, await service.entries(0, ENTRIES_AT_ONCE));
    const known = isOther ? undefined : earlier;
    const id = known?.id ?? insertGlossary(db, basename(path), loading, path);
    try {
      let overruled = 0;
      if (known) overruled = await reload(db, id, slices());
      else for await (const entries of slices()) writeLightly(db, () => insertEntries(db, id, entries));
      db.transaction(() => {
        // Throws if it was deleted meanwhile.
        if (known) getGlossary(db, id);
        if (isOther) forgetFile(db, earlier.id);
        showLoaded(db, id, mappings);
        if (projectId !== undefined) attachGlossary(db, getProject(db, projectId).id, id);
        else if (!known) keepGlossary(db, id);
      })();
      return { ...getGlossary(db, id), overruled };
    } catch (error) {
      if (!known) await discardGlossary(db, id);
      throw error;
    } finally {
      announceGlossaries(context, projectsUsing(db, id), id);
    }
  });
}

/**
 * Two clients' files may have had the same name and folder. So a project that does not use the earlier glossary gets
 * it, and changes it for others, only if most of the file's first entries are as they were.
 */
function isOtherFile(
  db: Database,
  id: number,
  projectId: number | undefined,
  first: readonly GlossaryEntry[],
): boolean {
  if (projectId === undefined || projectsUsing(db, id).includes(projectId)) return false;
  const held = entriesBySource(
    db,
    id,
    first.map(({ source }) => source),
  );
  const same = first.filter(
    ({ source, equivalents }) => held.get(source)?.equivalents.join() === equivalents.join(),
  );
  return 2 * same.length <= Math.min(first.length, getGlossary(db, id).entries);
}

/** If it is cut short, each entry is either as it was or as the file has it. */
async function reload(db: Database, id: number, slices: Slices): Promise<number> {
  const unfiled = new Map<string, GlossaryEntryView>();
  for (const entries of slicesOf(db, id)) {
    for (const entry of entries) if (!unfiled.has(entry.source)) unfiled.set(entry.source, entry);
    await breathe();
  }
  let overruled = 0;
  for await (const entries of slices) {
    writeLightly(db, () => {
      for (const entry of entries) {
        if (!refreshEntry(db, id, entry, unfiled.get(entry.source))) overruled++;
        unfiled.delete(entry.source);
      }
    });
  }
  const gone = [...unfiled.values()];
  for (; gone.length > 0; await breathe())
    writeLightly(db, () => dropEntries(db, gone.splice(-ENTRIES_AT_ONCE)));
  return overruled;
}
