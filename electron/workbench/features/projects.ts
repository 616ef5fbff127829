import { z } from 'zod';
import { pairName } from '../../../native-engine/text/languages.ts';
import { action } from '../action.ts';
import { announceProject } from '../context.ts';
import { id, nothing, projectName } from '../schemas.ts';
import { discardProject } from '../storage/discard.ts';
import { allProjects, getProject, projectView, updateProject } from '../storage/projects.ts';
import { readCursor } from '../storage/segments.ts';
import { readSetting, writeSettings } from '../storage/settings.ts';
import { eligibleModels } from '../suggestions/project-model.ts';

/** Most recently opened first. */
export const listProjects = action(nothing, ({ db }) =>
  allProjects(db).map((project) => projectView(db, project)),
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
    if (model !== null && !eligibleModels(context.library, project).some(({ name }) => name === model))
      throw new Error(`${model} is not an installed model for ${pairName(project)}.`);
    updateProject(context.db, projectId, { model });
    context.desk.refresh(projectId);
    announceProject(context, projectId);
  },
);

/** When it resolves, the project's text is gone from the data folder. */
export const deleteProject = action(
  z.object({ projectId: id }),
  async ({ db, desk, jobs, emit }, { projectId }) => {
    await jobs.cancelAll(projectId);
    if (desk.projectId === projectId) desk.open(undefined);
    if (readSetting(db, 'lastProject') === projectId) writeSettings(db, { lastProject: null });
    await discardProject(db, projectId);
    emit({ type: 'projectDeleted', projectId });
  },
);
