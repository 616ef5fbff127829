import type { Context } from '../context.ts';
import { announceEntries } from '../memory/announce.ts';
import { countLearnable, holds } from '../storage/curriculum.ts';
import { purgeLog } from '../storage/database.ts';
import { discardHiddenMemories } from '../storage/discard.ts';
import { deleteEntry, type Entry } from '../storage/entries.ts';
import { clearInfluence, hideMemory } from '../storage/memories.ts';
import { purgeIndex } from '../storage/memory-index.ts';
import { readersOf } from '../storage/project-memories.ts';
import {
  dropVersion,
  finishedVersions,
  insertVersion,
  unfinishedVersion,
  type Unfinished,
} from '../storage/versions.ts';
import { sweepVersions } from './files.ts';
import { FEWEST_PAIRS } from './hold-out.ts';

/** Deletes the files of versions that were dropped. A whole model's may be open in the engine, which Windows minds. */
export async function removeDropped(
  { db, layout, engine, desk }: Context,
  wholeModels: boolean,
): Promise<void> {
  if (wholeModels) {
    desk.pause();
    engine.stop();
    desk.refresh();
  }
  await sweepVersions(db, layout.learning);
}

/** Deletes entries, and with them every version, retraining and stored translation that may have been shaped by them. */
export async function forgetEntries(
  context: Context,
  memoryId: number,
  entries: readonly Entry[],
): Promise<void> {
  const { db, retrainings } = context;
  const versions = finishedVersions(db, memoryId).filter((version) =>
    entries.some((entry) => holds(version, entry)),
  );
  const unfinished = unfinishedVersion(db, memoryId);
  const isSpoilt =
    unfinished && entries.some(({ firstId }) => firstId <= (unfinished.learnsAfter || Infinity));
  const begunAgain = db.transaction(() => {
    for (const { id } of entries) deleteEntry(db, id);
    for (const { id } of versions) dropVersion(db, id);
    clearInfluence(db, memoryId);
    if (!isSpoilt) return undefined;
    dropVersion(db, unfinished.id);
    if (countLearnable(db, memoryId) < FEWEST_PAIRS) return undefined;
    return insertVersion(db, {
      ...unfinished,
      learnsAfter: 0,
      state: unfinished.state === 'running' ? 'running' : 'paused',
    });
  })();
  const ended = isSpoilt && retrainings.endJob(memoryId);
  if (begunAgain?.state === 'running') retrainings.launch(begunAgain as Unfinished);
  else if (isSpoilt) retrainings.announce(memoryId);
  announceEntries(context, memoryId);
  await ended;
  await removeDropped(
    context,
    versions.some(({ weights }) => weights === 'all'),
  );
  await purgeIndex(db);
  await purgeLog(db);
}

/** Deletes a memory and all that was learnt from it. `leave` moves its projects away, in the same transaction. */
export async function forgetMemory(context: Context, memoryId: number, leave?: () => void): Promise<void> {
  const { db, jobs } = context;
  const readers = readersOf(db, memoryId);
  const wholeModels = finishedVersions(db, memoryId).some(({ weights }) => weights === 'all');
  db.transaction(() => {
    leave?.();
    hideMemory(db, memoryId);
  })();
  const ended = jobs.cancelAll((job) => job.memoryId === memoryId);
  announceEntries(context, memoryId, readers);
  context.retrainings.announce(memoryId);
  await ended;
  await removeDropped(context, wholeModels);
  await discardHiddenMemories(db);
}
