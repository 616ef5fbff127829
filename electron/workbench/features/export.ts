import { z } from 'zod';
import { action } from '../action.ts';
import { withFiles } from '../documents/aside.ts';
import type { ExportRequest } from '../documents/export.ts';
import { refuseOverwriting, saveExport } from '../documents/files.ts';
import { translatedName } from '../documents/names.ts';
import { readScope, scope } from '../exchange/scope.ts';
import { path } from '../schemas.ts';
import { hasComments, sourcePaths } from '../storage/documents.ts';
import { documentProgress } from '../storage/segments.ts';
import { countSuggested } from '../storage/translations.ts';
import { projectModel } from '../suggestions/project-model.ts';
import { completeSuggestions } from '../suggestions/catch-up.ts';
import type { ExportPlan } from '../views.ts';

export const summariseExport = action(scope, (context, input): ExportPlan => {
  const { db } = context;
  const { project, documents, beside } = readScope(db, input);
  const model = projectModel(context, project)?.key ?? null;
  const summary = { confirmed: 0, drafts: 0, suggested: 0, empty: 0 };
  for (const { id } of documents) {
    const { segments, confirmed, drafts } = documentProgress(db, id);
    const suggested = countSuggested(db, id, model);
    summary.confirmed += confirmed;
    summary.drafts += drafts;
    summary.suggested += suggested;
    summary.empty += segments - confirmed - drafts - suggested;
  }
  const [{ path, name }] = documents;
  const mark = `.${project.to}`;
  return {
    ...summary,
    commented: documents.flatMap(({ id }) => (hasComments(db, id) ? id : [])),
    path: 'documentId' in input ? translatedName(path ?? name, mark) : `${beside}${mark}.zip`,
  };
});

/**
 * Writes one document, or a zip of all of a project's. `rest` is for segments with no target: keep the `source`
 * (bilingual targets stay empty), or use `suggestions`, as drafts. Neither changes the project.
 */
export const exportDocument = action(
  scope.and(z.object({ path, rest: z.enum(['source', 'suggestions']), comments: z.boolean().default(true) })),
  async (context, input) => {
    const { db, jobs, launcher, layout } = context;
    const { project, documents, subject } = readScope(db, input);
    await refuseOverwriting(input.path, sourcePaths(db));
    return jobs.start({ kind: 'export', subject, projectId: project.id }, async (control) => {
      let suggestions: ExportRequest['suggestions'];
      for (const document of input.rest === 'suggestions' ? documents : [])
        suggestions = { model: await completeSuggestions(context, document, control) };
      control.report('Writing', null);
      const documentIds = documents.map(({ id }) => id);
      const { bytes, summary } = await withFiles(launcher, control.signal, (files) =>
        files.export({
          database: layout.database,
          documentIds,
          zipped: !('documentId' in input),
          suggestions,
          comments: input.comments,
        }),
      );
      await saveExport(input.path, bytes, sourcePaths(db));
      return { kind: 'export', path: input.path, summary };
    });
  },
);
