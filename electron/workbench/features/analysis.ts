import { z } from 'zod';
import { action } from '../action.ts';
import { saveExport } from '../documents/files.ts';
import { readScope } from '../exchange/scope.ts';
import { countBands, quoteRows } from '../projects/analyse.ts';
import { BAND_NAMES, BANDS, byBand } from '../projects/bands.ts';
import { id, path } from '../schemas.ts';
import { sourcePaths } from '../storage/documents.ts';
import { getProject } from '../storage/projects.ts';
import { readWeights, writeWeights } from '../storage/weights.ts';

const band = z.enum(BAND_NAMES);
const amount = z.int().nonnegative();
const volume = z.object({ segments: amount, words: amount, characters: amount });
const counts = z.array(z.object({ name: z.string(), bands: z.record(band, volume) })).readonly();

/** Against the project's memories as they are now. */
export const analyseProject = action(z.object({ projectId: id }), (context, { projectId }) => {
  const { project, documents, beside } = readScope(context.db, { projectId });
  return context.jobs.start({ kind: 'analysis', subject: project.name, projectId }, async (control) => ({
    kind: 'analysis',
    analysis: {
      counts: await countBands(context, documents, control),
      titles: byBand((name) => BANDS[name].title),
      weights: readWeights(context.db, projectId),
      path: `${beside} analysis`,
    },
  }));
});

export const setWeights = action(
  z.object({ projectId: id, weights: z.record(band, z.int().min(0).max(100)) }),
  ({ db }, { projectId, weights }) => writeWeights(db, getProject(db, projectId).id, weights),
);

/** Writes the counts that were shown, with the project's weights: as CSV if the path ends so, and else as XLSX. */
export const exportAnalysis = action(z.object({ projectId: id, counts, path }), async ({ db }, input) => {
  const { writeCsv } = await import('../../formats/glossary/write.ts');
  const { writeXlsx } = await import('../../formats/xlsx/new.ts');
  const rows = quoteRows(input.counts, readWeights(db, input.projectId));
  const bytes = /\.csv$/i.test(input.path) ? Buffer.from(writeCsv(rows)) : writeXlsx('Analysis', rows);
  await saveExport(input.path, bytes, sourcePaths(db));
});
