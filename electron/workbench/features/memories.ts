import { basename } from 'node:path';
import { z } from 'zod';
import { servesPair } from '../../../native-engine/text/languages.ts';
import { action } from '../action.ts';
import { announceMemory, announceProject } from '../context.ts';
import { forgetEntries, forgetMemory } from '../learning/forget.ts';
import { moveToMemory } from '../memory/choose.ts';
import { importEntries } from '../memory/import.ts';
import { matchesFor } from '../memory/look-up.ts';
import type { MemoryView } from '../memory/views.ts';
import { id, ids, memoryName, page, pair, path } from '../schemas.ts';
import type { Database } from '../storage/database.ts';
import { countEntries, entryView, findEntries, searchEntries } from '../storage/entries.ts';
import { allMemories, getMemory, insertMemory, updateMemory, type Memory } from '../storage/memories.ts';
import { projectsWritingTo, updateProject } from '../storage/projects.ts';
import { getSegment } from '../storage/segments.ts';

const search = z
  .string()
  .trim()
  .refine((text) => text.length <= 1000, 'Search for at most 1,000 characters.');

function memoryView(db: Database, { id, name, from, to }: Memory): MemoryView {
  const projects = projectsWritingTo(db, id).map((project) => ({ id: project.id, name: project.name }));
  return { id, name, from, to, entries: countEntries(db, id), projects };
}

/** The newest first: all memories, or those that a project with this pair may write to. */
export const listMemories = action(z.object(pair).optional(), ({ db }, wanted) =>
  allMemories(db)
    .filter((memory) => !wanted || servesPair(memory, wanted))
    .map((memory) => memoryView(db, memory)),
);

export const createMemory = action(
  z.object({ name: memoryName, ...pair }),
  (context, { name, ...languages }) => {
    const memoryId = insertMemory(context.db, name, languages);
    announceMemory(context, memoryId);
    return memoryView(context.db, getMemory(context.db, memoryId));
  },
);

export const renameMemory = action(
  z.object({ memoryId: id, name: memoryName }),
  (context, { memoryId, name }) => {
    updateMemory(context.db, memoryId, { name });
    announceMemory(context, memoryId);
  },
);

/** When it resolves, its entries and all that was learnt from them are gone. Its projects each get a new, empty one. */
export const deleteMemory = action(z.object({ memoryId: id }), async (context, { memoryId }) => {
  const { db } = context;
  const projects = projectsWritingTo(db, getMemory(db, memoryId).id);
  await forgetMemory(context, memoryId, () => {
    for (const project of projects) {
      const own = insertMemory(db, project.name, project);
      updateMemory(db, own, { ownerId: project.id });
      updateProject(db, project.id, { memoryId: own });
    }
  });
  for (const project of projects) announceProject(context, project.id);
});

/** Earlier confirms stay in the memory that they went to. The project's own memory is deleted if it is empty. */
export const chooseMemory = action(
  z.object({ projectId: id, memoryId: id }),
  (context, { projectId, memoryId }) => moveToMemory(context, projectId, memoryId),
);

/** A page, the newest first, of the entries whose source or target has `search` in any letter case. */
export const listMemoryEntries = action(
  z.object({ memoryId: id, search: search.default(''), ...page }),
  async ({ db }, input) => {
    const { total, entries } = await searchEntries(
      db,
      input.memoryId,
      input.search,
      input.start,
      input.count,
    );
    return { total, entries: entries.map(entryView) };
  },
);

/** They stop influencing suggestions at once. Versions that learnt them go, and the adapter is rebuilt. */
export const deleteMemoryEntries = action(
  z.object({ memoryId: id, entryIds: ids }),
  async (context, input) => {
    const entries = findEntries(context.db, input.memoryId, input.entryIds);
    if (entries.length > 0) await forgetEntries(context, input.memoryId, entries);
  },
);

/** From TMX or TSV. The entries match and guide suggestions at once; `retrain` trains on them. */
export const importMemory = action(z.object({ memoryId: id, path }), (context, { memoryId, path }) => {
  const memory = getMemory(context.db, memoryId);
  return context.jobs.start({ kind: 'memory', subject: basename(path), memoryId }, async (control) => {
    try {
      return { kind: 'memory', memoryId, ...(await importEntries(context, memory, path, control)) };
    } finally {
      context.desk.memoryChanged(memoryId);
      announceMemory(context, memoryId);
    }
  });
});

/** Up to five, the best first. Needs no model. */
export const findMatches = action(z.object({ segmentId: id }), ({ db }, { segmentId }) => {
  const { memoryId, source } = getSegment(db, segmentId);
  return matchesFor(db, memoryId, source);
});
