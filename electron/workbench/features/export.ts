import { format, parse } from 'node:path';
import { z } from 'zod';
import { action } from '../action.ts';
import type { Context } from '../context.ts';
import { withFiles } from '../documents/aside.ts';
import { refuseOverwriting, saveExport } from '../documents/files.ts';
import type { JobControl } from '../jobs.ts';
import { id, path } from '../schemas.ts';
import { documentProgress, documentsOf, getDocument, type StoredDocument } from '../storage/documents.ts';
import { getProject } from '../storage/projects.ts';
import { countSuggested, outdatedTexts, segmentsWithTexts } from '../storage/translations.ts';
import { projectModel, type ProjectModel } from '../suggestions/project-model.ts';
import { BATCH, translateTexts } from '../suggestions/translate.ts';
import type { ExportSummary } from '../views.ts';

/** Translates what the background has not reached, and what is stale. Returns the key of the model, if there is one. */
async function completeSuggestions(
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
  const textIds = model ? [...new Set(outdatedTexts(db, document.id, model.key))].reverse() : [];
  for (let done = 0; model && done < textIds.length; done += BATCH, model = modelNow()) {
    report('Translating', done / textIds.length);
    const batch = textIds.slice(done, done + BATCH);
    await translateTexts({ ...context, signal }, model, batch, { from, to });
    signal.throwIfAborted();
    if (context.desk.projectId === document.projectId)
      emit({ type: 'suggestions', segmentIds: segmentsWithTexts(db, batch) });
  }
  return model?.key;
}

/** `path` is the destination to propose in the save dialog. */
export const summariseExport = action(
  z.object({ documentId: id }),
  (context, { documentId }): ExportSummary & { path: string } => {
    const { db } = context;
    const document = getDocument(db, documentId);
    const project = getProject(db, document.projectId);
    const { segments, confirmed, drafts } = documentProgress(db, documentId);
    const suggested = countSuggested(db, documentId, projectModel(context, project)?.key ?? null);
    const { dir, name, ext } = parse(document.path ?? document.name);
    return {
      confirmed,
      drafts,
      suggested,
      empty: segments - confirmed - drafts - suggested,
      path: format({ dir, name: `${name}.${project.to}`, ext }),
    };
  },
);

/**
 * `rest` is for segments with no target: keep the `source` (bilingual targets stay empty),
 * or use `suggestions`, as drafts. Neither changes the project.
 */
export const exportDocument = action(
  z.object({ documentId: id, path, rest: z.enum(['source', 'suggestions']) }),
  async (context, input) => {
    const document = getDocument(context.db, input.documentId);
    const sources = documentsOf(context.db, document.projectId).flatMap((sibling) => sibling.path ?? []);
    await refuseOverwriting(input.path, sources);
    return context.jobs.start(
      { kind: 'export', subject: document.name, projectId: document.projectId },
      async (control) => {
        const suggestions =
          input.rest === 'suggestions'
            ? { model: await completeSuggestions(context, document, control) }
            : undefined;
        control.report('Writing', null);
        const { bytes, summary } = await withFiles(context.launcher, control.signal, (files) =>
          files.export({ database: context.layout.database, documentId: document.id, suggestions }),
        );
        await saveExport(input.path, bytes, sources);
        return { kind: 'export', path: input.path, summary };
      },
    );
  },
);
