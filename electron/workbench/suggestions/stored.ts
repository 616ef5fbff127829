import { GlossaryIndex } from '../../../native-engine/entities/glossary-index.ts';
import type { Context } from '../context.ts';
import { recallSegment } from '../memory/matches.ts';
import type { Database } from '../storage/database.ts';
import { projectEntries } from '../storage/glossaries.ts';
import { getProject } from '../storage/projects.ts';
import type { StoredSegment } from '../storage/segments.ts';
import { readTranslation } from '../storage/translations.ts';
import { toSuggestion, type Suggestion } from './suggestion.ts';

export function glossaryIndexOf(db: Database, projectId: number): GlossaryIndex {
  return new GlossaryIndex(projectEntries(db, projectId), getProject(db, projectId));
}

/** The memory's exact match, or else the model's stored translation with the glossary and the tags applied. */
export function storedSuggestion(
  db: Database,
  segment: StoredSegment,
  model: string | undefined,
  glossary: GlossaryIndex,
): Suggestion | undefined {
  if (segment.locked) return undefined;
  const match = recallSegment(db, segment);
  if (match || model === undefined) return match;
  const translation = readTranslation(db, segment.textId, model);
  return translation && toSuggestion(segment.source, translation, glossary);
}

/** What the editor shows for a segment of the open project. */
export function shownSuggestion({ db, desk }: Context, segment: StoredSegment): Suggestion | undefined {
  if (segment.projectId !== desk.projectId) return undefined;
  return storedSuggestion(db, segment, desk.modelKey, desk.glossaryIndex(segment.projectId));
}
