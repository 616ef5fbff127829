import { basename } from 'node:path';
import { z } from 'zod';
import { action } from '../action.ts';
import { announceProject, type Context } from '../context.ts';
import { withFiles } from '../documents/aside.ts';
import { id, page, path } from '../schemas.ts';
import { purgeLog } from '../storage/database.ts';
import {
  glossaryView,
  attachGlossary,
  detachGlossary,
  entriesOf,
  getGlossaryFile,
  projectsUsing,
  replaceEntries,
  type GlossaryFile,
} from '../storage/glossaries.ts';
import { getProject } from '../storage/projects.ts';
import { getSegment } from '../storage/segments.ts';
import { findHits } from '../suggestions/suggestion.ts';
import type { GlossaryEntryView, GlossaryHit, GlossaryView } from '../views.ts';

function readEntries(
  { launcher, closing }: Context,
  { path, from, to }: GlossaryFile,
): Promise<readonly GlossaryEntryView[]> {
  return withFiles(launcher, closing, (files) => files.readGlossary(path, { from, to }));
}

function announceEntries(context: Context, glossaryId: number): GlossaryView {
  context.desk.glossariesChanged();
  for (const projectId of projectsUsing(context.db, glossaryId)) announceProject(context, projectId);
  return glossaryView(context.db, glossaryId);
}

/** Loads a CSV or TSV file and attaches it, after those that the project has. Loading the same path again reloads it. */
export const loadGlossary = action(z.object({ projectId: id, path }), async (context, input) => {
  const { from, to } = getProject(context.db, input.projectId);
  const file = { name: basename(input.path), path: input.path, from, to };
  return announceEntries(
    context,
    attachGlossary(context.db, input.projectId, file, await readEntries(context, file)),
  );
});

/** If its file can no longer be read, the entries stay as they are. */
export const reloadGlossary = action(z.object({ glossaryId: id }), async (context, { glossaryId }) => {
  replaceEntries(context.db, glossaryId, await readEntries(context, getGlossaryFile(context.db, glossaryId)));
  return announceEntries(context, glossaryId);
});

export const removeGlossary = action(
  z.object({ projectId: id, glossaryId: id }),
  (context, { projectId, glossaryId }) => {
    detachGlossary(context.db, projectId, glossaryId);
    purgeLog(context.db);
    context.desk.glossariesChanged();
    announceProject(context, projectId);
  },
);

export const listGlossaryEntries = action(
  z.object({ glossaryId: id, ...page }),
  ({ db }, { glossaryId, start, count }) => entriesOf(db, glossaryId, start, count),
);

/** Needs no model. */
export const findGlossaryHits = action(
  z.object({ segmentId: id }),
  ({ db, desk }, { segmentId }): GlossaryHit[] => {
    const { projectId, source } = getSegment(db, segmentId);
    return findHits(source, desk.glossaryIndex(projectId)).map(({ start, end, entry }) => ({
      ...entry,
      start,
      end,
    }));
  },
);
