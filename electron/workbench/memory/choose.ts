import { pairName, servesPair, type LanguagePair } from '../../../native-engine/text/languages.ts';
import { announceMemory, type Context } from '../context.ts';
import { forgetMemory } from '../learning/forget.ts';
import type { Database } from '../storage/database.ts';
import { countEntries } from '../storage/entries.ts';
import { clearInfluence, getMemory, revise, updateMemory, type Memory } from '../storage/memories.ts';
import { memoriesOf, writeUses } from '../storage/project-memories.ts';
import { getProject, updateProject } from '../storage/projects.ts';
import type { MemoryUse } from './views.ts';

/** Throws unless a project with this pair may use the memory. */
export function eligibleMemory(db: Database, pair: LanguagePair, memoryId: number): Memory {
  const memory = getMemory(db, memoryId);
  if (!servesPair(memory, pair))
    throw new Error(`${memory.name} is ${pairName(memory)}, but the project is ${pairName(pair)}.`);
  return memory;
}

export async function moveToMemory(context: Context, projectId: number, memoryId: number): Promise<void> {
  const { db } = context;
  const project = getProject(db, projectId);
  if (project.memoryId === memoryId) return;
  const [left, chosen] = [getMemory(db, project.memoryId), eligibleMemory(db, project, memoryId)];
  db.transaction(() => {
    if (chosen.ownerId !== projectId) updateMemory(db, memoryId, { ownerId: null });
    writeUses(db, projectId, memoriesOf(db, projectId).slice(1));
    updateProject(db, projectId, { memoryId });
  })();
  context.desk.memoryChanged(left.id);
  announceMemory(context, left.id);
  announceMemory(context, memoryId);
  const isImporting = context.jobs.list().some((job) => job.memoryId === left.id);
  if (left.ownerId === projectId && countEntries(db, left.id) === 0 && !isImporting)
    await forgetMemory(context, left.id);
}

/** `uses` are all the further memories, in order. One for the main memory sets its penalty. */
export function useMemories(
  context: Context,
  projectId: number,
  uses: readonly Omit<MemoryUse, 'name'>[],
): void {
  const { db } = context;
  const project = getProject(db, projectId);
  const [, ...before] = memoriesOf(db, projectId);
  const dropped = before.filter((old) => !uses.some(({ memoryId }) => memoryId === old.memoryId));
  db.transaction(() => {
    for (const { memoryId } of uses) {
      if (eligibleMemory(db, project, memoryId).ownerId !== projectId)
        updateMemory(db, memoryId, { ownerId: null });
    }
    writeUses(db, projectId, uses);
    // No suggestion may go on showing the wording of a memory that was taken away.
    (dropped.length > 0 ? clearInfluence : revise)(db, project.memoryId);
  })();
  context.desk.memoryChanged(project.memoryId);
  for (const { memoryId } of [project, ...uses, ...dropped]) announceMemory(context, memoryId);
}
