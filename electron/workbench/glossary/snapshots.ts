import { GlossaryIndex } from '../../../native-engine/entities/glossary-index.ts';
import { proposeEntries, type Proposal } from '../../../native-engine/entities/mining/propose.ts';
import type { Glossary } from '../../formats/glossary/entry.ts';
import { readSnapshot } from '../storage/database.ts';
import { getGlossary, projectEntries } from '../storage/glossaries.ts';
import { entriesOf } from '../storage/glossary-entries.ts';
import { getProject } from '../storage/projects.ts';
import {
  dismissedSources,
  projectSources,
  recentPairs,
  suggestedAndConfirmed,
} from '../storage/proposals.ts';
import { engineText } from '../suggestions/suggestion.ts';

export function storedGlossary(database: string, glossaryId: number): Glossary {
  return readSnapshot(database, (db) => ({
    ...getGlossary(db, glossaryId),
    entries: entriesOf(db, glossaryId),
  }));
}

export function projectProposals(database: string, projectId: number): Proposal[] {
  const { project, entries, dismissed, ...evidence } = readSnapshot(database, (db) => ({
    project: getProject(db, projectId),
    entries: projectEntries(db, projectId),
    dismissed: dismissedSources(db, projectId),
    sources: projectSources(db, projectId),
    pairs: recentPairs(db, projectId),
    corrected: suggestedAndConfirmed(db, projectId).map(({ target, ...rest }) => ({
      ...rest,
      confirmed: engineText(target),
    })),
  }));
  return proposeEntries(evidence, new GlossaryIndex(entries, project), new Set(dismissed));
}
