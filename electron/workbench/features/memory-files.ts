import { basename } from 'node:path';
import { z } from 'zod';
import { action } from '../action.ts';
import { importEntries, withMemoryFiles } from '../memory/import.ts';
import { id, path } from '../schemas.ts';
import { getMemory } from '../storage/memories.ts';

/** The entries match and guide suggestions at once; `retrain` trains on them. */
export const importMemory = action(z.object({ memoryId: id, path }), (context, { memoryId, path }) => {
  const memory = getMemory(context.db, memoryId);
  return context.jobs.start({ kind: 'memory', subject: basename(path), memoryId }, async (control) => ({
    kind: 'memory',
    memoryId,
    ...(await importEntries(context, memory, path, control)),
  }));
});

/** As TSV if the path ends in `.tsv`, and otherwise as TMX. */
export const exportMemory = action(
  z.object({ memoryId: id, path }),
  ({ db, jobs, launcher, layout }, { memoryId, path }) =>
    jobs.start({ kind: 'memoryExport', subject: getMemory(db, memoryId).name, memoryId }, async ({ signal, report }) => {
      report('Writing', null);
      const entries = await withMemoryFiles(launcher, signal, (files) => files.export(layout.database, memoryId, path));
      return { kind: 'memoryExport', entries };
    }),
);
