import { acceptedWords } from '../spelling/accepted.ts';
import { Speller } from '../spelling/speller.ts';
import { readSnapshot } from '../storage/database.ts';
import { documentsOf } from '../storage/documents.ts';
import { getProject } from '../storage/projects.ts';
import { placeOf, segmentsOf } from '../storage/segments.ts';
import { glossaryIndexOf } from '../suggestions/stored.ts';
import { examine, rivalsAmong } from './examine.ts';
import { wordsOf } from './rules/spelling.ts';
import { dismissalsOf, readChoices } from './store.ts';
import type { Flagged } from './views.ts';

export interface ReportOrder {
  readonly database: string;
  readonly projectId: number;
  /** Without it, all documents. Inconsistencies are looked for in all of them either way. */
  readonly documentId?: number;
  /** A dictionary's folder. */
  readonly dictionary?: string;
}

/** Checks a project as it is at one moment. Locked segments are not the translator's to change, and are passed over. */
export class Report {
  #part: (start: number, end: number) => Flagged[] = () => [];

  /** Resolves to the number of segments to check. */
  async open({ database, projectId, documentId, dictionary }: ReportOrder): Promise<number> {
    const speller = dictionary === undefined ? undefined : await Speller.load(dictionary);
    return readSnapshot(database, (db) => {
      const { from, to } = getProject(db, projectId);
      const brief = { from, to, glossary: glossaryIndexOf(db, projectId), ...readChoices(db, projectId) };
      if (speller) speller.accepts = acceptedWords(db, projectId);
      const all = documentsOf(db, projectId).flatMap(({ id }) => segmentsOf(db, id));
      const rivals = rivalsAmong(all);
      const open = all.filter(
        (segment) => !segment.locked && segment.documentId === (documentId ?? segment.documentId),
      );
      const dismissals = open.map(({ id }) => dismissalsOf(db, id));
      this.#part = (start, end) =>
        open.slice(start, end).flatMap((segment, at) => {
          const { source, target } = segment;
          const unknown = new Set(speller?.unknown(wordsOf(segment)));
          const findings = examine(segment, brief, { ...rivals(segment), unknown }, dismissals[start + at]);
          return findings.length > 0 ? { ...placeOf(segment), source, target, findings } : [];
        });
      return open.length;
    });
  }

  async part(start: number, end: number): Promise<Flagged[]> {
    return this.#part(start, end);
  }
}
