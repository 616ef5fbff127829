import { countEdits } from '../../../native-engine/metrics/ter.ts';
import type { Segment } from '../../formats/segment.ts';
import type { Context } from '../context.ts';
import { approveSegment } from '../memory/entry.ts';
import { insertEffort } from '../storage/efforts.ts';
import { noteSuggested } from '../storage/entries.ts';
import { getProject, teaches } from '../storage/projects.ts';
import type { StoredSegment } from '../storage/segments.ts';
import { readTranslation } from '../storage/translations.ts';
import { engineText, type Suggestion } from '../suggestions/suggestion.ts';

/** Counting edits in a longer text would hold up the confirm. */
const LONGEST_MEASURED = 2000;

/** All that a confirm writes besides its segment. Returns whether the memory changed. */
export function recordConfirm(
  { db, desk }: Context,
  segment: StoredSegment,
  target: Segment,
  shown: Suggestion | undefined,
): boolean {
  const project = getProject(db, segment.projectId);
  // Such a segment is shown its own entry, which says nothing of how good suggestions are.
  const isCorrection = segment.confirmedAt !== null;
  const [entryId] = approveSegment(db, segment, target, teaches(project) ? null : project.id);
  if (!shown) return entryId !== undefined;

  const [suggested, approved] = [engineText(shown.target), engineText(target)];
  if (approved && Math.max(suggested.length, approved.length) <= LONGEST_MEASURED && !isCorrection)
    insertEffort(db, segment.id, countEdits(suggested, [approved], project.to));
  const translation =
    shown.origin === 'machine' && desk.modelKey && readTranslation(db, segment.textId, desk.modelKey);
  if (translation && entryId && desk.versionId) noteSuggested(db, entryId, desk.versionId, translation.text);
  return entryId !== undefined;
}
