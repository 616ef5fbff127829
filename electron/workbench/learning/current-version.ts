import type { Context } from '../context.ts';
import { confirmsAfter, countLearnable } from '../storage/curriculum.ts';
import { lastEntryId } from '../storage/entries.ts';
import { getMemory } from '../storage/memories.ts';
import {
  activeVersion,
  insertVersion,
  unfinishedVersion,
  updateVersion,
  type Version,
} from '../storage/versions.ts';
import type { BaseModel } from '../suggestions/project-model.ts';
import { FEWEST_PAIRS } from './hold-out.ts';

/** Beyond this many confirms, retraining is much quicker than learning them one by one. */
const MOST_RELEARNT = 200;

type Services = Pick<Context, 'db' | 'retrainings'>;

function beginVersion({ db }: Services, memoryId: number, { key, name }: BaseModel): Version {
  const isLarge = confirmsAfter(db, memoryId, 0).length > MOST_RELEARNT;
  return insertVersion(db, {
    memoryId,
    modelKey: key,
    modelName: name,
    state: 'active',
    learnsAfter: isLarge ? lastEntryId(db, memoryId) : 0,
    standIn: isLarge || getMemory(db, memoryId).retrained ? 1 : 0,
  });
}

/**
 * The active version of a model for a memory. If there is none, because the model is new to the memory or entries
 * were deleted, one is begun from nothing, and a retraining is started where that alone would not catch up.
 */
export function currentVersion(services: Services, memoryId: number, model: BaseModel): Version {
  const { db, retrainings } = services;
  const version = activeVersion(db, memoryId, model.key) ?? beginVersion(services, memoryId, model);
  const unfinished = unfinishedVersion(db, memoryId);
  if (version.standIn && (!unfinished || unfinished.modelKey === model.key)) {
    if (!unfinished && countLearnable(db, memoryId) >= FEWEST_PAIRS)
      retrainings.start(memoryId, model, 'adapter', 'rebuild');
    updateVersion(db, version.id, { standIn: 0 });
  }
  return version;
}
