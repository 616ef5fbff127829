import type { UnitTarget } from '../../formats/filter.ts';
import { readSnapshot, type Database } from '../storage/database.ts';
import { getDocument, readOriginal } from '../storage/documents.ts';
import { getProject } from '../storage/projects.ts';
import { segmentsOf, type StoredSegment } from '../storage/segments.ts';
import { readUnits } from '../storage/units.ts';
import { glossaryIndexOf, storedSuggestion } from '../suggestions/stored.ts';
import type { ExportSummary } from '../views.ts';
import { writeDocument, type TranslatedUnit } from './write.ts';

export interface ExportRequest {
  readonly database: string;
  readonly documentId: number;
  /** If given, exact matches and this model's translations fill the segments with no target. */
  readonly suggestions: { readonly model: string | undefined } | undefined;
}

function gatherUnits(
  db: Database,
  { documentId, suggestions }: ExportRequest,
): { units: TranslatedUnit[]; summary: ExportSummary } {
  const { projectId, bilingual } = getDocument(db, documentId);
  const glossary = suggestions && glossaryIndexOf(db, projectId);
  const summary = { confirmed: 0, drafts: 0, suggested: 0, empty: 0 };

  const targetOf = (segment: StoredSegment, isAlone: boolean): UnitTarget | undefined => {
    const { target, status, origin, locked } = segment;
    if (locked || status !== 'empty') {
      summary[locked || status === 'confirmed' ? 'confirmed' : 'drafts']++;
      return status === 'empty' || origin === 'imported' ? undefined : { target, state: status };
    }
    const suggestion = glossary && storedSuggestion(db, segment, suggestions.model, glossary);
    summary[suggestion ? 'suggested' : 'empty']++;
    if (suggestion) return { target: suggestion.target, state: 'draft' };
    // The translator has deleted the target, so the one that came in the file must not return.
    return bilingual && isAlone && origin !== null ? { target: [], state: 'draft' } : undefined;
  };

  const byUnit = Map.groupBy(segmentsOf(db, documentId), (segment) => segment.unitId);
  const units = Array.from(readUnits(db, documentId), ([unitId, unit]) => {
    const sentences = byUnit.get(unitId) ?? [];
    return {
      ...unit,
      sentences,
      targets: sentences.map((segment) => targetOf(segment, sentences.length === 1)),
    };
  });
  return { units, summary };
}

/** A stored document as a translated file, and what went into it. */
export async function exportStored(
  request: ExportRequest,
): Promise<{ bytes: Uint8Array; summary: ExportSummary }> {
  const { name, original, to, units, summary } = readSnapshot(request.database, (db) => {
    const { id, name, projectId } = getDocument(db, request.documentId);
    return {
      name,
      original: readOriginal(db, id),
      to: getProject(db, projectId).to,
      ...gatherUnits(db, request),
    };
  });
  return { bytes: await writeDocument(name, original, units, to), summary };
}
