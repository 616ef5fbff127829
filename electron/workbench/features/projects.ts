import { z } from 'zod';
import { action } from '../action.ts';
import { announceProject } from '../context.ts';
import { forgetMemory } from '../learning/forget.ts';
import { filesAt } from '../projects/folders.ts';
import { id, nothing, path, projectName } from '../schemas.ts';
import { discardProject, hideProject } from '../storage/discard.ts';
import { documentsOf } from '../storage/documents.ts';
import { allMemories } from '../storage/memories.ts';
import { allProjects, getProject, projectView, updateProject } from '../storage/projects.ts';
import { countStates, readCursor } from '../storage/segments.ts';
import { readSetting, writeSettings } from '../storage/settings.ts';
import { countDropped } from '../storage/updates.ts';
import { eligibleModel } from '../suggestions/project-model.ts';

/** Most recently opened first. */
export const listProjects = action(nothing, ({ db }) =>
  allProjects(db).map((project) => projectView(db, project)),
);

/** By document, its segments in each state, and how much work its new versions have dropped. */
export const listStates = action(z.object({ projectId: id }), ({ db }, { projectId }) =>
  Object.fromEntries(
    documentsOf(db, projectId).map(({ id }) => [
      id,
      { ...countStates(db, id), dropped: countDropped(db, id) },
    ]),
  ),
);

/** The paths, with each folder replaced by the files in and below it that have one of the extensions. */
export const unfoldPaths = action(
  z.object({ paths: z.array(path).readonly(), extensions: z.array(z.string()) }),
  async (_, { paths, extensions }) =>
    (await Promise.all(paths.map((one) => filesAt(one, extensions)))).flat(),
);

/** The project that was open when the app last quit. */
export const getLastProject = action(nothing, ({ db }) => readSetting(db, 'lastProject'));

/** Starts suggesting. `cursor` is where the translator left off; null only if there are no segments. */
export const openProject = action(z.object({ projectId: id }), ({ db, desk }, { projectId }) => {
  db.transaction(() => {
    updateProject(db, projectId, { openedAt: Date.now() });
    writeSettings(db, { lastProject: projectId });
  })();
  desk.open(projectId);
  return { project: projectView(db, getProject(db, projectId)), cursor: readCursor(db, projectId) };
});

/** For going back to the project list, not for quitting. */
export const closeProject = action(nothing, ({ db, desk }) => {
  writeSettings(db, { lastProject: null });
  desk.open(undefined);
});

export const renameProject = action(
  z.object({ projectId: id, name: projectName }),
  (context, { projectId, name }) => {
    updateProject(context.db, projectId, { name });
    announceProject(context, projectId);
  },
);

/** With null, any installed model that suits the pair is used. */
export const chooseModel = action(
  z.object({ projectId: id, model: z.string().nullable() }),
  (context, { projectId, model }) => {
    const project = getProject(context.db, projectId);
    updateProject(context.db, projectId, {
      model: model === null ? null : eligibleModel(context.library, project, model).name,
    });
    context.desk.refresh(projectId);
    announceProject(context, projectId);
  },
);

/**
 * When it resolves, the project's text is gone from the data folder, but for what it confirmed into a memory that is
 * not its `own`. Its own memory goes with all that was learnt from it, unless it is to be kept.
 */
export const deleteProject = action(
  z.object({ projectId: id, keepMemory: z.boolean().default(false) }),
  async (context, { projectId, keepMemory }) => {
    const { db, desk, jobs, emit } = context;
    await jobs.cancelAll((job) => job.projectId === projectId);
    if (desk.projectId === projectId) desk.open(undefined);
    if (readSetting(db, 'lastProject') === projectId) writeSettings(db, { lastProject: null });
    const written = allProjects(db).find((project) => project.id === projectId)?.memoryId;
    const own = keepMemory ? [] : allMemories(db).filter(({ ownerId }) => ownerId === projectId);
    for (const memory of own) await forgetMemory(context, memory.id, () => hideProject(db, projectId));
    await discardProject(db, projectId);
    emit({ type: 'projectDeleted', projectId });
    if (written) emit({ type: 'memory', memoryId: written });
  },
);
