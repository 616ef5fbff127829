import { GlossaryIndex } from '../../../native-engine/entities/glossary-index.ts';
import type { Segment } from '../../formats/segment.ts';
import type { Context } from '../context.ts';
import { recallSegment } from '../memory/matches.ts';
import { typesetSuggestion } from '../punctuation.ts';
import type { Database } from '../storage/database.ts';
import { projectEntries } from '../storage/glossaries.ts';
import { getProject } from '../storage/projects.ts';
import type { StoredSegment } from '../storage/segments.ts';
import { readSetting } from '../storage/settings.ts';
import { readTranslation } from '../storage/translations.ts';
import { underGlossary } from './steering.ts';
import { engineText, toSuggestion, type Suggestion } from './suggestion.ts';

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
  if (!translation) return undefined;
  const suggestion = toSuggestion(
    segment.source,
    underGlossary(engineText(segment.source), translation, glossary),
    glossary,
  );
  return { ...suggestion, target: typeset(db, segment, suggestion.target) };
}

/** Gives the model's text the language's own quotation marks and spaces, unless the translator has that turned off. */
export function typeset(db: Database, { projectId }: StoredSegment, text: Segment): Segment {
  return readSetting(db, 'typography') ? typesetSuggestion(text, getProject(db, projectId).to) : text;
}

/** What the editor shows for a segment of the open project. */
export function shownSuggestion({ db, desk }: Context, segment: StoredSegment): Suggestion | undefined {
  if (segment.projectId !== desk.projectId) return undefined;
  return storedSuggestion(db, segment, desk.modelKey, desk.glossaryIndex(segment.projectId));
}
