import { basename } from 'node:path';
import { z } from 'zod';
import { action } from '../action.ts';
import { saveExport } from '../documents/files.ts';
import { importEntries, withMemoryFiles } from '../memory/import.ts';
import { id, path } from '../schemas.ts';
import { sourcePaths } from '../storage/documents.ts';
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
    jobs.start(
      { kind: 'memoryExport', subject: getMemory(db, memoryId).name, memoryId },
      ({ signal, report }) =>
        withMemoryFiles(launcher, signal, async (files) => {
          report('Writing', null);
          await files.openExport(layout.database, memoryId, path);
          // Written from here, since a process that is killed on cancelling would leave half a file behind.
          async function* pieces(): AsyncGenerator<Uint8Array> {
            for (let piece; (piece = await files.bytes());) yield piece;
          }
          await saveExport(path, pieces(), sourcePaths(db));
          return { kind: 'memoryExport' };
        }),
    ),
);
