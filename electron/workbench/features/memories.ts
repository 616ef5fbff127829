import { z } from 'zod';
import { servesPair } from '../../../native-engine/text/languages.ts';
import { action } from '../action.ts';
import { announceMemory, announceProject } from '../context.ts';
import { forgetMemory } from '../learning/forget.ts';
import { deleteEntries, editEntry } from '../memory/change.ts';
import { moveToMemory, useMemories } from '../memory/choose.ts';
import { browse } from '../memory/concordance.ts';
import { entrySearch } from '../memory/schemas.ts';
import type { MemoryView } from '../memory/views.ts';
import { id, ids, memoryName, page, pair, segment } from '../schemas.ts';
import type { Database } from '../storage/database.ts';
import { countEntries } from '../storage/entries.ts';
import { allMemories, getMemory, insertMemory, updateMemory, type Memory } from '../storage/memories.ts';
import { memoriesOf, readersOf } from '../storage/project-memories.ts';
import { projectsWritingTo, updateProject } from '../storage/projects.ts';

const uses = z
  .array(z.object({ memoryId: id, writable: z.boolean(), penalty: z.int().min(0).max(50) }))
  .refine(
    (given) => new Set(given.map(({ memoryId }) => memoryId)).size === given.length,
    'A project can use a memory only once.',
  );

function memoryView(db: Database, { id, name, from, to }: Memory): MemoryView {
  const [projects, readers] = [projectsWritingTo(db, id), readersOf(db, id)].map((users) =>
    users.map((project) => ({ id: project.id, name: project.name })),
  );
  return { id, name, from, to, entries: countEntries(db, id), projects, readers };
}

/** The newest first: all memories, or those that a project with this pair may use. */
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

/** Its main memory, and then the further ones in order of priority. */
export const listProjectMemories = action(z.object({ projectId: id }), ({ db }, { projectId }) =>
  memoriesOf(db, projectId),
);

/** Takes the list that `listProjectMemories` gives, changed. The main memory stays first and writable. */
export const setProjectMemories = action(z.object({ projectId: id, uses }), (context, { projectId, uses }) =>
  useMemories(context, projectId, uses),
);

/** A page, the newest first, of the entries that pass the filter and have the words of `search` on one side. */
export const listMemoryEntries = action(
  z.object({ memoryId: id, ...entrySearch, ...page }),
  ({ db }, { memoryId, ...wanted }) => browse(db, memoryId, wanted),
);

/** The entry gets a new id, and is learnt as a correction. */
export const editMemoryEntry = action(
  z.object({ memoryId: id, entryId: id, source: segment, target: segment }),
  (context, { memoryId, entryId, source, target }) => editEntry(context, memoryId, entryId, source, target),
);

/** They stop influencing suggestions at once. Versions that learnt them go, and the adapter is rebuilt. */
export const deleteMemoryEntries = action(
  z.object({ memoryId: id, entryIds: ids }),
  (context, { memoryId, entryIds }) => deleteEntries(context, memoryId, entryIds),
);
