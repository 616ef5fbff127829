import { basename } from 'node:path';
import { z } from 'zod';
import { GLOSSARY_FORMATS } from '../../formats/glossary/extensions.ts';
import { action } from '../action.ts';
import { saveExport } from '../documents/files.ts';
import { withGlossaryService } from '../glossary/aside.ts';
import { loadFile } from '../glossary/load.ts';
import { mappings } from '../glossary/schemas.ts';
import { id, pair, path } from '../schemas.ts';
import { sourcePaths } from '../storage/documents.ts';
import { allGlossaries, getGlossary, glossaryOfFile, projectsUsing } from '../storage/glossaries.ts';
import { getProject } from '../storage/projects.ts';

/** With the columns as Tulka would guess them. `corrected` is how the translator last had this file read. */
export const previewGlossary = action(
  z.object({ path, ...pair }),
  async ({ db, launcher, closing }, file) => ({
    ...(await withGlossaryService(launcher, closing, (service) => service.preview(file))),
    corrected: glossaryOfFile(db, file)?.mappings,
  }),
);

/**
 * Makes a glossary of a file, and with a project, puts it after those that the project has. A file that was
 * imported for the same pair is reloaded, which leaves the translator's own changes as they are.
 */
export const importGlossary = action(
  z.object({ path, ...pair, projectId: id.optional(), mappings: mappings.optional() }),
  (context, loading) =>
    context.jobs.start(
      { kind: 'glossary-import', subject: basename(loading.path), projectId: loading.projectId },
      async (control) => ({ kind: 'glossary-import', glossary: await loadFile(context, loading, control) }),
    ),
);

/** `importGlossary` for a file that is dropped on a project: no preview, and no job to wait for. */
export const loadGlossary = action(z.object({ projectId: id, path }), (context, { projectId, path }) => {
  const { from, to } = getProject(context.db, projectId);
  const known = glossaryOfFile(context.db, { path, from, to });
  // Another project's file may have had this name, and other columns.
  const mappings =
    known && projectsUsing(context.db, known.id).includes(projectId) ? known.mappings : undefined;
  return loadFile(context, { path, from, to, projectId, mappings }, { signal: context.closing, report() {} });
});

/** Never replaces a glossary's own file, which may hold columns and languages that were not read. */
export const exportGlossary = action(
  z.object({ glossaryId: id, path, format: z.enum(GLOSSARY_FORMATS) }),
  ({ db, jobs, launcher, layout }, { glossaryId, path, format }) =>
    jobs.start(
      { kind: 'glossary-export', subject: getGlossary(db, glossaryId).name },
      async ({ signal, report }) => {
        report('Writing', null);
        const bytes = await withGlossaryService(launcher, signal, (service) =>
          service.write(layout.database, glossaryId, basename(path), format),
        );
        await saveExport(path, bytes, [
          ...sourcePaths(db),
          ...allGlossaries(db).flatMap((other) => other.path ?? []),
        ]);
        return { kind: 'glossary-export', path };
      },
    ),
);
