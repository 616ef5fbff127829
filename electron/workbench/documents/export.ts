import type { UnitTarget } from '../../formats/filter.ts';
import { commentsOn } from '../storage/comments.ts';
import { readSnapshot, type Database } from '../storage/database.ts';
import { getDocument, readOriginal } from '../storage/documents.ts';
import { getProject } from '../storage/projects.ts';
import { isDone, type StoredSegment } from '../storage/segments.ts';
import { unitsWithSegments } from '../storage/units.ts';
import { glossaryIndexOf, storedSuggestion } from '../suggestions/stored.ts';
import type { ExportSummary } from '../views.ts';
import { distinctNames } from './names.ts';
import { writeDocument, type TranslatedUnit } from './write.ts';

export interface ExportRequest {
  readonly database: string;
  readonly documentIds: readonly number[];
  /** Whether the files go into one zip. If not, there is one document. */
  readonly zipped: boolean;
  /** Whether the translator's comments go into bilingual files. */
  readonly comments: boolean;
  /** If given, exact matches and this model's translations fill the segments with no target. */
  readonly suggestions: { readonly model: string | undefined } | undefined;
}

type Tally = Record<keyof ExportSummary, number>;

function gatherUnits(
  db: Database,
  documentId: number,
  { suggestions, comments }: ExportRequest,
  tally: Tally,
): TranslatedUnit[] {
  const { projectId, bilingual } = getDocument(db, documentId);
  const glossary = suggestions && glossaryIndexOf(db, projectId);

  const translationOf = (segment: StoredSegment): UnitTarget | undefined => {
    const { target, status, origin, locked } = segment;
    if (locked || status !== 'empty') {
      tally[locked || isDone(status) ? 'confirmed' : 'drafts']++;
      if (status === 'empty') return undefined;
      return { target, state: status, ...(origin && origin !== 'imported' && { origin }) };
    }
    const suggestion = glossary && storedSuggestion(db, segment, suggestions.model, glossary);
    tally[suggestion ? 'suggested' : 'empty']++;
    return suggestion && { target: suggestion.target, state: 'draft', origin: suggestion.origin };
  };
  // A bilingual file is told of empty segments too, or a target that was deleted would return.
  const inFull = (segment: StoredSegment): UnitTarget => ({
    ...(translationOf(segment) ?? { target: [], state: 'draft' }),
    locked: segment.locked,
    comments: comments ? commentsOn(db, segment.id).map(({ text }) => text) : [],
  });

  return unitsWithSegments(db, documentId).map(({ segments, ...unit }) => ({
    ...unit,
    sentences: segments,
    targets: segments.map(bilingual ? inFull : translationOf),
  }));
}

/** Stored documents as translated files, and what went into them. */
export async function exportStored(
  request: ExportRequest,
): Promise<{ bytes: Uint8Array; summary: ExportSummary }> {
  const { database, documentIds, zipped } = request;
  const summary = { confirmed: 0, drafts: 0, suggested: 0, empty: 0 };
  const nameFor = distinctNames();
  const files: Record<string, Uint8Array> = {};
  for (const id of documentIds) {
    const { name, format, original, units, to } = readSnapshot(database, (db) => {
      const document = getDocument(db, id);
      return {
        ...document,
        original: readOriginal(db, id),
        to: getProject(db, document.projectId).to,
        units: gatherUnits(db, id, request, summary),
      };
    });
    files[nameFor(name)] = await writeDocument(name, original, units, to, format);
  }
  return { bytes: zipped ? (await import('fflate')).zipSync(files) : Object.values(files)[0], summary };
}
