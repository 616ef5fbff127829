import { basename } from 'node:path';
import { faultIn } from '../../formats/file-name.ts';
import { formatTagged } from '../../formats/notation.ts';
import { conversionAdvice, isZip } from '../../formats/recognise.ts';
import { readReview } from '../../formats/review/read.ts';
import {
  belongsTo,
  judgeRow,
  sealOf,
  type ReturnedRow,
  type ReviewComment,
  type Verdict,
} from '../../formats/review/row.ts';
import { writeReview } from '../../formats/review/write.ts';
import {
  readXliffReview,
  writeXliffReview,
  type ReturnedUnit,
  type XliffRow,
} from '../../formats/xliff/review.ts';
import { readChosenFile } from '../documents/files.ts';
import { wordDiff } from '../memory/words.ts';
import { commentsOn } from '../storage/comments.ts';
import { readSnapshot, type Database } from '../storage/database.ts';
import { documentsOf, projectMark } from '../storage/documents.ts';
import { findSegments, segmentsOf, type StoredSegment } from '../storage/segments.ts';
import { readScope, type Scope } from './scope.ts';
import type { ReviewEdit, ReviewFinding } from './views.ts';

type Row = ReturnedRow & Partial<ReturnedUnit>;

const STATUSES = { empty: 'Not translated', draft: 'Draft', confirmed: 'Confirmed', reviewed: 'Reviewed' };

function notesOn(db: Database, { id, note }: StoredSegment): string {
  return [note, ...commentsOn(db, id).map(({ text }) => text)].filter(Boolean).join('\n');
}

/** The translator's own targets, for someone who does not use Tulka. */
export function writeForReview(
  database: string,
  request: Scope & { readonly format: 'docx' | 'xliff'; readonly comments: boolean },
): Uint8Array {
  const review = readSnapshot(database, (db) => {
    const { project, documents, subject } = readScope(db, request);
    const rowOf = (segment: StoredSegment): XliffRow => {
      const { id, index, source, target, status, locked } = segment;
      const state = status === 'empty' ? undefined : status;
      const note = request.comments ? notesOn(db, segment) : (segment.note ?? '');
      return {
        key: String(id),
        number: index + 1,
        source,
        target,
        status: STATUSES[status],
        state,
        locked,
        note,
      };
    };
    return {
      project: projectMark(db, project.id),
      title: subject,
      from: project.from,
      to: project.to,
      documents: documents.map(({ id, name }) => ({ name, rows: segmentsOf(db, id).map(rowOf) })),
    };
  });
  return request.format === 'docx' ? writeReview(review) : writeXliffReview(review);
}

/** What a returned file would change in the project as it is now. */
export async function compareReview(
  database: string,
  projectId: number,
  path: string,
): Promise<{ findings: ReviewFinding[]; unchanged: number }> {
  const bytes = await readChosenFile(path);
  let rows: Row[];
  try {
    rows = isZip(bytes) || conversionAdvice(bytes) ? await readReview(bytes) : readXliffReview(bytes);
  } catch (cause) {
    throw faultIn(basename(path), cause);
  }
  return readSnapshot(database, (db) => {
    const mark = projectMark(db, projectId);
    if (!rows.some((row) => belongsTo(row, mark)))
      throw new Error(
        `${basename(path)} was exported from another project. Open that project and try again.`,
      );
    const names = new Map(documentsOf(db, projectId).map(({ id, name }) => [id, name]));
    const edited = new Set<number>();
    const findings = rows.flatMap((row) => {
      const [found] = belongsTo(row, mark) ? findSegments(db, [Number(row.key)]) : [];
      const segment = found?.projectId === projectId ? found : undefined;
      if (!segment) return strayFinding(row, mark) ?? [];
      const finding = findingFor(row, mark, segment, notesOn(db, segment), edited);
      const where = `${names.size > 1 ? `${names.get(segment.documentId)}, segment` : 'Segment'} ${segment.index + 1}`;
      return finding ? { ...finding, where, source: segment.source } : [];
    });
    return { findings, unchanged: rows.length - findings.length };
  });
}

const signed = ({ author, text }: ReviewComment): string => (author ? `${author}: ${text}` : text);

/** For a row that has no segment in the project, if the reviewer wrote anything in it. */
function strayFinding(row: Row, mark: string): ReviewFinding | undefined {
  const verdict = judgeRow(row, mark, undefined);
  const { problem = 'Its segment is no longer in the project.', text = '' } =
    verdict.kind === 'problem' ? verdict : {};
  const written = [text, ...reviewersComments(row, '')].filter(Boolean).join('\n');
  if (!written) return undefined;
  const where = `Row ${row.number || 'without a number'}`;
  return { where, source: [], diff: [{ kind: 'same', text: written }], isConflict: false, problem };
}

/** Without those that went out with the row, or that the segment has from an earlier taking. */
function reviewersComments(row: Row, notes: string): string[] {
  return row.comments
    .filter(({ author, text }) => author !== 'Tulka' && text !== notes)
    .map(signed)
    .filter((comment) => !isAmong(notes, comment));
}

const isAmong = (notes: string, comment: string): boolean => `\n${notes}\n`.includes(`\n${comment}\n`);

function changeIn(row: Row, verdict: Verdict, segment: StoredSegment, seal: string): ReviewEdit['change'] {
  if ('target' in verdict) return { target: verdict.target, status: row.state ?? 'reviewed' };
  // A new state for the old wording says nothing of one that the translator has written since.
  const isRestated = verdict.kind === 'unchanged' && row.isStateNew && seal === row.seal;
  if (!isRestated || !row.state || [row.state, 'empty'].includes(segment.status)) return undefined;
  return { target: segment.target, status: row.state };
}

/** `edited` has the segments that earlier rows change, and gains this row's. */
function findingFor(
  row: Row,
  mark: string,
  segment: StoredSegment,
  notes: string,
  edited: Set<number>,
): Omit<ReviewFinding, 'where' | 'source'> | undefined {
  const verdict = judgeRow(row, mark, segment);
  const seal = sealOf(mark, segment);
  const change = changeIn(row, verdict, segment, seal);
  const comments = reviewersComments(row, notes);
  let problem = verdict.kind === 'problem' ? verdict.problem : undefined;
  if (change && segment.locked) problem = 'Its segment is locked.';
  else if (change && edited.has(segment.id)) problem = 'An earlier row changes the same segment.';
  if (!change && !problem && comments.length === 0) return undefined;
  if (change) edited.add(segment.id);

  const now = formatTagged(segment.target);
  const proposed = verdict.kind === 'problem' ? verdict.text : formatTagged((change ?? segment).target);
  const unplaced = `The reviewer wrote: ${proposed}`;
  if (problem && proposed && proposed !== now && !isAmong(notes, unplaced)) comments.push(unplaced);
  return {
    edit: { segmentId: segment.id, seal, change: problem ? undefined : change, comments },
    diff: wordDiff(now, proposed),
    isConflict: verdict.kind === 'conflict' && !problem,
    problem,
  };
}
