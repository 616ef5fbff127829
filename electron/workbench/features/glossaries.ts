import { z } from 'zod';
import { pairName, servesPair } from '../../../native-engine/text/languages.ts';
import { action } from '../action.ts';
import { announceProject } from '../context.ts';
import { announceGlossaries } from '../glossary/announce.ts';
import { glossaryName as name, id, ids, nothing, pair } from '../schemas.ts';
import {
  allGlossaries,
  attachedGlossaries,
  attachGlossary,
  discardGlossary,
  getGlossary,
  hideGlossary,
  insertGlossary,
  nameGlossary,
  projectsUsing,
  setAttached,
} from '../storage/glossaries.ts';
import { getProject } from '../storage/projects.ts';

export const listGlossaries = action(nothing, ({ db }) => allGlossaries(db));

/** With a project, it comes after the glossaries that the project has. */
export const createGlossary = action(
  z.object({ name, ...pair, projectId: id.optional() }),
  (context, input) => {
    const { db } = context;
    const projectIds = input.projectId === undefined ? [] : [getProject(db, input.projectId).id];
    const glossaryId = insertGlossary(db, input.name, input);
    for (const projectId of projectIds) attachGlossary(db, projectId, glossaryId);
    announceGlossaries(context, projectIds);
    return getGlossary(db, glossaryId);
  },
);

export const renameGlossary = action(z.object({ glossaryId: id, name }), (context, input) => {
  nameGlossary(context.db, input.glossaryId, input.name);
  context.emit({ type: 'glossaries' });
  for (const projectId of projectsUsing(context.db, input.glossaryId)) announceProject(context, projectId);
});

/** For all projects, with its entries. Its file is not touched. */
export const deleteGlossary = action(z.object({ glossaryId: id }), async (context, { glossaryId }) => {
  const projectIds = projectsUsing(context.db, glossaryId);
  hideGlossary(context.db, glossaryId);
  announceGlossaries(context, projectIds);
  await discardGlossary(context.db, glossaryId);
});

/** Sets a project's glossaries, the one with priority first. One that is left out is not deleted. */
export const useGlossaries = action(z.object({ projectId: id, glossaryIds: ids }), (context, input) => {
  const { db } = context;
  const project = getProject(db, input.projectId);
  const used = attachedGlossaries(db, project.id).map(({ id }) => id);
  for (const glossary of input.glossaryIds.map((id) => getGlossary(db, id))) {
    if (!used.includes(glossary.id) && !servesPair(glossary, project))
      throw new Error(
        `${glossary.name} is for ${pairName(glossary)}, and the project is ${pairName(project)}.`,
      );
  }
  setAttached(db, project.id, input.glossaryIds);
  announceGlossaries(context, [project.id]);
});
