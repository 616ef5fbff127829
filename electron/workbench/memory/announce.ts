import { announceMemory, type Context } from '../context.ts';
import { readersOf } from '../storage/project-memories.ts';

/** For any change to a memory's entries but a confirm. The desk knows its project by that one's main memory. */
export function announceEntries(
  context: Context,
  memoryId: number,
  readers = readersOf(context.db, memoryId),
): void {
  for (const user of [{ memoryId }, ...readers]) context.desk.memoryChanged(user.memoryId);
  announceMemory(context, memoryId);
}
