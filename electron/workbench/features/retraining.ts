import { z } from 'zod';
import { pairName } from '../../../native-engine/text/languages.ts';
import { action } from '../action.ts';
import { announceMemory, type Context } from '../context.ts';
import { removeDropped } from '../learning/forget.ts';
import { refuseTooFew } from '../learning/hold-out.ts';
import type { VersionView } from '../learning/views.ts';
import { id } from '../schemas.ts';
import { countLearnable } from '../storage/curriculum.ts';
import { getMemory, updateMemory, type Memory } from '../storage/memories.ts';
import { projectsWritingTo } from '../storage/projects.ts';
import { activate, dropVersion, finishedVersions, getVersion, type Version } from '../storage/versions.ts';
import { baseModel, eligibleModel, projectBase, type BaseModel } from '../suggestions/project-model.ts';

const ofMemory = z.object({ memoryId: id });
const ofVersion = z.object({ versionId: id });

function modelFor(context: Context, memory: Memory, name: string | undefined): BaseModel {
  const { db, library } = context;
  if (name !== undefined) return baseModel(db, eligibleModel(library, memory, name));
  const [model] = [
    ...projectsWritingTo(db, memory.id).flatMap((project) => projectBase(context, project) ?? []),
    ...library.suiting(memory).map((suiting) => baseModel(db, suiting)),
  ];
  if (!model) throw new Error(`Add a model for ${pairName(memory)} first.`);
  return model;
}

function keptVersion({ db }: Context, versionId: number): Version {
  const version = getVersion(db, versionId);
  if (version.state === 'kept') return version;
  throw new Error(
    version.state === 'active' ? 'That version is the active one.' : 'That version is not finished.',
  );
}

/**
 * Trains on all of a memory's entries; it needs 20. The model is by default that of the memory's last opened
 * project. `retraining` events give its progress in more detail than the job's.
 */
export const retrain = action(
  ofMemory.extend({ model: z.string().optional(), weights: z.enum(['adapter', 'all']).default('adapter') }),
  (context, { memoryId, model, weights }) => {
    const memory = getMemory(context.db, memoryId);
    refuseTooFew(memory.name, countLearnable(context.db, memoryId));
    return context.retrainings.start(memoryId, modelFor(context, memory, model), weights, 'retrain');
  },
);

/** The one that is running, paused or has failed. */
export const getRetraining = action(ofMemory, ({ retrainings }, { memoryId }) => retrainings.view(memoryId));

/** Its job ends as cancelled, and `resumeRetraining` gives a new one. */
export const pauseRetraining = action(ofMemory, ({ retrainings }, { memoryId }) =>
  retrainings.pause(memoryId),
);

/** Also after a failure. It goes on from its last checkpoint. */
export const resumeRetraining = action(ofMemory, ({ retrainings }, { memoryId }) =>
  retrainings.resume(memoryId),
);

/** Throws its work away, as cancelling its job does. */
export const cancelRetraining = action(ofMemory, ({ retrainings }, { memoryId }) =>
  retrainings.cancel(memoryId),
);

/** The newest first. Each base model has at most one that is active. */
export const listVersions = action(ofMemory, ({ db }, { memoryId }): VersionView[] =>
  finishedVersions(db, memoryId).map(({ id, modelName, weights, state, createdAt, report }) => ({
    id,
    model: modelName,
    weights,
    active: state === 'active',
    createdAt,
    report,
  })),
);

/** Rolls back, or forward. The version then learns the confirms that it has missed. */
export const activateVersion = action(ofVersion, (context, { versionId }) => {
  const version = keptVersion(context, versionId);
  // A later rebuild follows this choice, so that it cannot bring back a retraining that was rolled back.
  const isRetrained = version.rebuild ? version.importsUntil > 0 : version.weights !== null;
  context.db.transaction(() => {
    activate(context.db, version);
    updateMemory(context.db, version.memoryId, { retrained: isRetrained ? 1 : 0 });
  })();
  context.desk.memoryChanged(version.memoryId);
  announceMemory(context, version.memoryId);
});

/** Any but an active one. */
export const deleteVersion = action(ofVersion, async (context, { versionId }) => {
  const { memoryId } = keptVersion(context, versionId);
  dropVersion(context.db, versionId);
  announceMemory(context, memoryId);
  await removeDropped(context, false);
});
