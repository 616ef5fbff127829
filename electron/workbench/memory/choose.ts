import { pairName, servesPair, type LanguagePair } from '../../../native-engine/text/languages.ts';
import { announceMemory, type Context } from '../context.ts';
import { forgetMemory } from '../learning/forget.ts';
import type { Database } from '../storage/database.ts';
import { countEntries } from '../storage/entries.ts';
import { getMemory, updateMemory, type Memory } from '../storage/memories.ts';
import { getProject, updateProject } from '../storage/projects.ts';

/** Throws unless a project with this pair may write to the memory. */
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
    updateProject(db, projectId, { memoryId });
  })();
  context.desk.memoryChanged(left.id);
  announceMemory(context, left.id);
  announceMemory(context, memoryId);
  const isImporting = context.jobs.list().some((job) => job.memoryId === left.id);
  if (left.ownerId === projectId && countEntries(db, left.id) === 0 && !isImporting)
    await forgetMemory(context, left.id);
}
