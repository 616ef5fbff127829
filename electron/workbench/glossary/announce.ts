import { announceProject, type Context } from '../context.ts';
import { projectsUsing } from '../storage/glossaries.ts';
import { storeChange } from '../storage/glossary-entries.ts';
import type { EntryChange } from './views.ts';

function announceTo(context: Context, projectIds: readonly number[]): void {
  if (projectIds.some((id) => id === context.desk.projectId)) context.desk.glossariesChanged();
  for (const id of new Set(projectIds)) announceProject(context, id);
}

/** After a change to which glossaries these projects have, or to all the entries of one. */
export function announceGlossaries(
  context: Context,
  projectIds: readonly number[],
  reloadedId?: number,
): void {
  if (projectIds.length > 0) context.desk.glossaries.clear();
  context.emit({ type: 'glossaries', reloadedId });
  announceTo(context, projectIds);
}

/** Stores a change to single entries and puts it into effect. Returns the change that undoes it. */
export function applyChange(context: Context, change: EntryChange): EntryChange {
  const { before, after } = storeChange(context.db, change);
  context.desk.glossaries.change(before, after);
  context.emit({ type: 'glossaryEntries', before, after });
  const glossaryIds = new Set([...before, ...after].map(({ glossaryId }) => glossaryId));
  announceTo(
    context,
    [...glossaryIds].flatMap((id) => projectsUsing(context.db, id)),
  );
  const existed = new Set(before.map(({ id }) => id));
  return { put: before, remove: after.map(({ id }) => id).filter((id) => !existed.has(id)) };
}
