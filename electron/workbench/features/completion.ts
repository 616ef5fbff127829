import { z } from 'zod';
import type { ModelChoice } from '../../../native-engine/service/protocol.ts';
import type { LanguagePair } from '../../../native-engine/text/languages.ts';
import { plainText, type Segment } from '../../formats/segment.ts';
import { action } from '../action.ts';
import type { Context } from '../context.ts';
import { recallSegment } from '../memory/matches.ts';
import { id, segment } from '../schemas.ts';
import { getProject } from '../storage/projects.ts';
import { getSegment, type StoredSegment } from '../storage/segments.ts';
import { readTranslation } from '../storage/translations.ts';
import { restOf, typedText } from '../suggestions/completion.ts';
import { entriesIn } from '../suggestions/steering.ts';
import { typeset } from '../suggestions/stored.ts';
import { engineText } from '../suggestions/suggestion.ts';

/** Undefined unless the segment is the open project's, and its model has loaded. */
function modelFor(
  { db, desk }: Context,
  { projectId }: StoredSegment,
): { key: string; choice: ModelChoice; languages: LanguagePair } | undefined {
  const model = projectId === desk.projectId ? desk.readyModel : undefined;
  const { from, to } = getProject(db, projectId);
  return model && { ...model, languages: { from, to } };
}

/**
 * How the model would go on from `typed` to the end of its sentence; if `brief`, perhaps `cut` after a few words.
 * Null with no model, or if a later call has overtaken this one.
 */
export const completeSegment = action(
  z.object({ segmentId: id, typed: segment, brief: z.boolean().optional() }),
  async (context, { segmentId, typed, brief }): Promise<{ rest: Segment; cut: boolean } | null> => {
    const { db, desk, engine } = context;
    const stored = getSegment(db, segmentId);
    const model = modelFor(context, stored);
    if (!model) return null;
    const [source, glossary] = [engineText(stored.source), desk.glossaryIndex(stored.projectId)];
    const match = recallSegment(db, stored);
    const suggested = match
      ? { text: plainText(match.target) }
      : readTranslation(db, stored.textId, model.key);
    const typing = {
      source,
      typed: typedText(typed),
      suggested,
      entries: entriesIn(source, glossary),
      brief,
    };
    const completion = await engine.complete(model.choice, typing, model.languages);
    if (!completion) return null;
    const rest = restOf(stored.source, typed, completion, glossary);
    return { rest: typeset(db, stored, [...typed, ...rest]).slice(typed.length), cut: completion.cut };
  },
);

/** The words that the model could write after `before`, the likeliest first. Null with no model. */
export const listAlternatives = action(
  z.object({ segmentId: id, before: segment }),
  async (context, { segmentId, before }): Promise<string[] | null> => {
    const stored = getSegment(context.db, segmentId);
    const model = modelFor(context, stored);
    if (!model) return null;
    const choosing = { source: engineText(stored.source), before: typedText(before) };
    return context.engine.alternatives(model.choice, choosing, model.languages);
  },
);
