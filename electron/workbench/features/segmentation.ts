import { z } from 'zod';
import { action } from '../action.ts';
import { readRules } from '../segmentation/aside.ts';
import { id, nothing, path } from '../schemas.ts';
import { getProject } from '../storage/projects.ts';
import { allRuleFiles, deleteRuleFile, putRuleFile, setProjectRules } from '../storage/rule-files.ts';

export const listSentenceRules = action(nothing, ({ db }) => allRuleFiles(db));

/** Keeps a copy of an SRX file, for any project to choose. */
export const importSentenceRules = action(z.object({ path }), async (context, input) => ({
  rulesId: putRuleFile(context.db, await readRules(context, input.path)),
}));

export const removeSentenceRules = action(z.object({ rulesId: id }), ({ db }, { rulesId }) =>
  deleteRuleFile(db, rulesId),
);

/** For the files that are added from now on. With no `rulesId`, the built-in rules. */
export const chooseSentenceRules = action(
  z.object({ projectId: id, rulesId: id.nullable() }),
  ({ db }, { projectId, rulesId }) => setProjectRules(db, getProject(db, projectId).id, rulesId),
);
