import { basename } from 'node:path';
import { z } from 'zod';
import { action } from '../action.ts';
import { alignedEntries } from '../memory/align/entries.ts';
import { authorName } from '../memory/author.ts';
import { addEntries, withMemoryFiles } from '../memory/import.ts';
import { id, path, segment } from '../schemas.ts';
import { getMemory } from '../storage/memories.ts';

const pairs = z
  .array(
    z.object({
      source: z.array(segment).readonly(),
      target: z.array(segment).readonly(),
      leftOut: z.boolean().optional(),
    }),
  )
  .readonly();

/** Pairs off the sentences of a document and its translation, in the memory's languages. Stores nothing. */
export const alignDocuments = action(
  z.object({ memoryId: id, source: path, target: path }),
  ({ db, jobs, launcher }, { memoryId, ...paths }) => {
    const { from, to } = getMemory(db, memoryId);
    return jobs.start(
      { kind: 'alignment', subject: basename(paths.source), memoryId },
      async ({ signal, report }) => {
        report('Aligning', null);
        const pairs = await withMemoryFiles(launcher, signal, (files) => files.align(paths, { from, to }));
        return { kind: 'alignment', pairs };
      },
    );
  },
);

/** Takes all the pairs in order, since those that do not go in still give their neighbours a context. */
export const addAlignedPairs = action(
  z.object({ memoryId: id, document: z.string(), pairs }),
  (context, { memoryId, document, pairs }) => {
    const { db, jobs } = context;
    getMemory(db, memoryId);
    return jobs.start({ kind: 'memory', subject: document, memoryId }, async (control) => {
      const batches = [alignedEntries(pairs, { author: authorName(db), approvedAt: Date.now(), document })];
      const counts = await addEntries(context, memoryId, async () => batches.pop() ?? [], control);
      return { kind: 'memory', memoryId, ...counts, skipped: 0, problems: [] };
    });
  },
);
