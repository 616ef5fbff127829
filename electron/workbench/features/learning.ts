import { z } from 'zod';
import { plainText } from '../../formats/segment.ts';
import { action } from '../action.ts';
import { announceMemory, announceProject } from '../context.ts';
import type { LearntChange } from '../learning/views.ts';
import { replaceEntries } from '../memory/entry.ts';
import { wordDiff } from '../memory/words.ts';
import { id, nothing } from '../schemas.ts';
import { effortSummary } from '../storage/efforts.ts';
import { withheldEntries } from '../storage/entries.ts';
import { getMemory } from '../storage/memories.ts';
import { memoriesOf } from '../storage/project-memories.ts';
import { getProject, teaches, updateProject } from '../storage/projects.ts';
import { getSegment } from '../storage/segments.ts';
import { projectBase } from '../suggestions/project-model.ts';
import { shownSuggestion, storedSuggestion } from '../suggestions/stored.ts';
import { translateTexts } from '../suggestions/translate.ts';

/** Once both are on, what the project confirmed while one was off is learnt too. */
export const setSwitches = action(
  z.object({ projectId: id, suggestions: z.boolean().optional(), learning: z.boolean().optional() }),
  (context, { projectId, ...input }) => {
    const { db } = context;
    const project = getProject(db, projectId);
    const { suggestions = project.suggestions, learning = project.learning } = input;
    const releases = (teaches({ suggestions, learning }) ? memoriesOf(db, projectId) : [])
      .map(({ memoryId }) => ({ memoryId, entries: withheldEntries(db, memoryId, projectId) }))
      .filter(({ entries }) => entries.length > 0);
    db.transaction(() => {
      updateProject(db, projectId, { suggestions, learning });
      for (const { memoryId, entries } of releases)
        for (const entry of entries) replaceEntries(db, memoryId, [entry], entry, { withheldBy: null });
    })();
    context.desk.refresh(projectId);
    context.desk.approved(project.memoryId);
    for (const { memoryId } of releases) announceMemory(context, memoryId);
    announceProject(context, projectId);
  },
);

/** After a failure, the next confirm or `retryEngine` tries again. */
export const getLearningStatus = action(nothing, ({ desk }) => desk.learningStatus);

/** Counts each segment's first confirm, if it had a suggestion then. */
export const summariseEffort = action(z.object({ projectId: id }), ({ db }, { projectId }) =>
  effortSummary(db, projectId),
);

/**
 * How a segment's machine suggestion differs from the base model's own. Null if it does not, or if there is none.
 * The first call for a segment may have to wait for the base model, so ask only for the one under the cursor.
 */
export const findLearntChange = action(
  z.object({ segmentId: id }),
  async (context, { segmentId }): Promise<LearntChange | null> => {
    const { db, desk } = context;
    const segment = getSegment(db, segmentId);
    const project = getProject(db, segment.projectId);
    const model =
      teaches(project) && getMemory(db, project.memoryId).revision > 0 && projectBase(context, project);
    if (!model || shownSuggestion(context, segment)?.origin !== 'machine') return null;
    const { from, to } = project;
    const glossary = await desk.glossaries.whole(project.id);
    // What fails here also fails in the engine that suggests, whose status says why; or the desk was cleared.
    await desk.baseEngine
      .use((engine) => translateTexts({ db, engine }, model, glossary, [segment.textId], { from, to }))
      .catch(() => {});
    const shown = shownSuggestion(context, segment);
    const base = shown && storedSuggestion(db, segment, model.key, glossary);
    if (!base || plainText(base.target) === plainText(shown.target)) return null;
    return { base: base.target, diff: wordDiff(plainText(base.target), plainText(shown.target)) };
  },
);
