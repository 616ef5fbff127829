import { setImmediate as breathe } from 'node:timers/promises';
import type { Context } from '../context.ts';
import type { JobControl } from '../jobs.ts';
import type { StoredDocument } from '../storage/documents.ts';
import { getProject } from '../storage/projects.ts';
import { emptyTexts, segmentsWithTexts } from '../storage/translations.ts';
import { projectModel, type ProjectModel } from './project-model.ts';
import { BATCH, translateTexts } from './translate.ts';

/** Translates what the background has not reached, and what is stale. Returns the key of the model, if there is one. */
export async function completeSuggestions(
  context: Context,
  document: StoredDocument,
  { signal, report }: JobControl,
): Promise<string | undefined> {
  const { db, emit } = context;
  const { from, to } = getProject(db, document.projectId);
  // Asked for each batch, since a version may go or a switch be turned off meanwhile.
  const modelNow = (): ProjectModel | undefined => projectModel(context, getProject(db, document.projectId));
  let model = modelNow();
  // From the end, so as not to repeat the work of the background, which goes forwards.
  const textIds = model ? emptyTexts(db, document.id).reverse() : [];
  for (let done = 0; model && done < textIds.length; done += BATCH, model = modelNow()) {
    report('Translating', done / textIds.length);
    const batch = textIds.slice(done, done + BATCH);
    const glossary = await context.desk.glossaries.whole(document.projectId);
    await translateTexts({ ...context, signal }, model, glossary, batch, { from, to });
    await breathe();
    signal.throwIfAborted();
    if (context.desk.projectId === document.projectId)
      emit({ type: 'suggestions', segmentIds: segmentsWithTexts(db, batch) });
  }
  return model?.key;
}
