import { parse } from 'node:path';
import { z } from 'zod';
import { canonicalLanguage, type LanguagePair } from '../../../native-engine/text/languages.ts';
import { extensionOf } from '../../formats/file-name.ts';
import { action } from '../action.ts';
import { announceProject, type Context } from '../context.ts';
import { withFiles } from '../documents/aside.ts';
import { importDocuments } from '../documents/import.ts';
import { declaredLanguages } from '../documents/languages.ts';
import type { JobControl } from '../jobs.ts';
import { eligibleMemory, moveToMemory } from '../memory/choose.ts';
import { id, nothing, pair, paths, projectName } from '../schemas.ts';
import { discardDocuments, discardProject } from '../storage/discard.ts';
import { getDocument } from '../storage/documents.ts';
import { getProject, insertProject } from '../storage/projects.ts';
import { setProjectRules } from '../storage/rule-files.ts';
import type { JobResult } from '../views.ts';

async function importInto(
  context: Context,
  project: LanguagePair & { readonly id: number },
  files: readonly string[],
  control: JobControl,
): Promise<JobResult> {
  const outcome = await importDocuments(context, project, [...new Set(files)], control);
  context.desk.refresh(project.id);
  announceProject(context, project.id);
  return { kind: 'import', projectId: project.id, ...outcome };
}

/** The extensions, without dots, that file dialogs should offer. */
export const listFileTypes = action(nothing, async () => {
  const { FILTERS } = await import('../../formats/open.ts');
  const { GLOSSARY_EXTENSIONS } = await import('../../formats/glossary/extensions.ts');
  const { MEMORY_EXTENSIONS } = await import('../memory-files/read.ts');
  return {
    documents: FILTERS.flatMap((filter) => filter.extensions),
    glossaries: [...GLOSSARY_EXTENSIONS],
    memories: [...MEMORY_EXTENSIONS],
  };
});

/** The languages that the first bilingual file among these declares, to fill in a new project's form. */
export const readLanguages = action(
  z.object({ paths }),
  async ({ launcher, closing }, input): Promise<Partial<LanguagePair>> => {
    const { FILTERS } = await import('../../formats/open.ts');
    const extensions = FILTERS.flatMap((filter) => (filter.bilingual ? filter.extensions : []));
    for (const path of input.paths.filter((given) => extensions.includes(extensionOf(given)))) {
      // A file that cannot be read is reported when it is imported.
      const { from, to } = await withFiles(launcher, closing, (files) => files.open(path, undefined)).then(
        declaredLanguages,
        (): Partial<LanguagePair> => ({}),
      );
      if (from ?? to) return { from: from && canonicalLanguage(from), to: to && canonicalLanguage(to) };
    }
    return {};
  },
);

/**
 * The name defaults to the first file's, and with no `memoryId` it gets a new memory. The job fails, and makes no
 * project, if no file can be read.
 */
export const createProject = action(
  z.object({
    name: projectName.optional(),
    ...pair,
    paths,
    memoryId: id.nullable().default(null),
    rulesId: id.nullable().default(null),
    suggestions: z.boolean().default(true),
    learning: z.boolean().default(true),
  }),
  (context, input) => {
    const { from, to, memoryId, name = parse(input.paths[0]).name } = input;
    if (memoryId !== null) eligibleMemory(context.db, input, memoryId);
    return context.jobs.start({ kind: 'import', subject: name }, async (control) => {
      const projectId = insertProject(context.db, name, input);
      try {
        setProjectRules(context.db, projectId, input.rulesId);
        const result = await importInto(context, { id: projectId, from, to }, input.paths, control);
        // Only now, so that an import which fails leaves the shared memory as it was.
        if (memoryId !== null) await moveToMemory(context, projectId, memoryId);
        return result;
      } catch (error) {
        await discardProject(context.db, projectId);
        throw error;
      }
    });
  },
);

export const addDocuments = action(z.object({ projectId: id, paths }), (context, input) => {
  const project = getProject(context.db, input.projectId);
  return context.jobs.start({ kind: 'import', subject: project.name, projectId: project.id }, (control) =>
    importInto(context, project, input.paths, control),
  );
});

/** Deletes its translation too, but not the memory's entries. The file that it came from is not touched. */
export const removeDocument = action(z.object({ documentId: id }), async (context, { documentId }) => {
  const { projectId } = getDocument(context.db, documentId);
  const discarded = discardDocuments(context.db, [documentId]);
  context.desk.refresh(projectId);
  announceProject(context, projectId);
  await discarded;
});
