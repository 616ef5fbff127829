import type { Part } from '../../formats/split.ts';
import { countWords } from '../documents/pieces.ts';
import { engineText } from '../suggestions/suggestion.ts';
import type { SegmentState } from '../views.ts';
import type { Database } from './database.ts';
import type { StoredSegment } from './segments.ts';
import { dropText, insertText } from './texts.ts';

/** A segment on either side of a split or a merge. It has no id until it is first stored. */
export interface Cut extends Part, Pick<SegmentState, 'status' | 'origin'> {
  readonly id: number | null;
  readonly commentIds: readonly number[];
}

export interface Recut {
  readonly before: readonly Cut[];
  readonly after: readonly Cut[];
}

function shiftPositions(db: Database, documentId: number, from: number, by: number): void {
  // By way of negative ones, since no two may be the same even for a moment.
  db.prepare('UPDATE segments SET position = -position - ? WHERE document_id = ? AND position >= ?').run(
    by,
    documentId,
    from,
  );
  db.prepare('UPDATE segments SET position = -position WHERE document_id = ? AND position < 0').run(
    documentId,
  );
}

/** Within a transaction, puts `cuts` in the place of neighbouring segments, the first under the same id. */
export function replaceSegments(db: Database, old: readonly StoredSegment[], cuts: readonly Cut[]): Cut[] {
  const [{ id: firstId, projectId, documentId, unitId, index, note }, ...rest] = old;
  const moveComments = db.prepare('UPDATE comments SET segment_id = ? WHERE segment_id = ?');
  for (const { id } of rest) {
    moveComments.run(firstId, id);
    db.prepare('UPDATE projects SET cursor_segment_id = ? WHERE cursor_segment_id = ?').run(firstId, id);
    db.prepare('DELETE FROM segments WHERE id = ?').run(id);
  }
  shiftPositions(db, documentId, index + old.length, cuts.length - old.length);
  const put = db.prepare<[object], number>(`
    INSERT INTO segments (id, document_id, position, unit_id, text_id, source, glue, words, target, status, origin, locked, note)
    SELECT :id, :documentId, :position, :unitId, id, :source, :glue, :words, :target, :status, :origin, 0, :note
    FROM texts WHERE project_id = :projectId AND text = :text
    ON CONFLICT (id) DO UPDATE SET text_id = excluded.text_id, source = :source, glue = :glue, words = :words,
      target = :target, status = :status, origin = :origin
    RETURNING id`);
  const stored = cuts.map((cut, order) => {
    const text = engineText(cut.source);
    insertText(db, projectId, text);
    const id = put.pluck().get({
      ...{ ...cut, projectId, documentId, unitId, note, text },
      position: index + order,
      words: countWords(text),
      source: JSON.stringify(cut.source),
      glue: cut.glue && JSON.stringify(cut.glue),
      target: JSON.stringify(cut.target),
    }) as number;
    for (const commentId of cut.commentIds)
      db.prepare('UPDATE comments SET segment_id = ? WHERE id = ?').run(id, commentId);
    return { ...cut, id };
  });
  for (const { textId } of old) dropText(db, textId);
  return stored;
}

export function insertRecut(db: Database, stepId: number, unitId: number, { before, after }: Recut): void {
  db.prepare('INSERT INTO recuts VALUES (?, ?, ?, ?)').run(
    stepId,
    unitId,
    JSON.stringify(before),
    JSON.stringify(after),
  );
}

export function readRecut(db: Database, stepId: number): Recut | undefined {
  const row = db
    .prepare<[number], Record<keyof Recut, string>>('SELECT before, after FROM recuts WHERE step_id = ?')
    .get(stepId);
  return row && { before: JSON.parse(row.before), after: JSON.parse(row.after) };
}
