import { setImmediate as breathe } from 'node:timers/promises';
import { plainText, type Segment } from '../../formats/segment.ts';
import type { Context } from '../context.ts';
import { documentsOf } from '../storage/documents.ts';
import { deliveredSql } from '../storage/revisions.ts';
import { documentProgress, TO_DO } from '../storage/segments.ts';
import { Pattern } from './pattern.ts';
import type { SegmentFilter } from './views.ts';

const AT_ONCE = 1000;

const SAME_TEXT = 'SELECT 1 FROM segments other WHERE other.text_id = s.text_id';

const CONDITIONS: Record<NonNullable<SegmentFilter['state' | 'trait']>, string> = {
  unconfirmed: TO_DO,
  empty: `status = 'empty' AND NOT locked`,
  draft: `status = 'draft' AND NOT locked`,
  confirmed: `status = 'confirmed'`,
  reviewed: `status = 'reviewed'`,
  locked: 'locked',
  unlocked: 'NOT locked',
  repeated: `EXISTS (${SAME_TEXT} AND other.id <> s.id)`,
  unrepeated: `NOT EXISTS (${SAME_TEXT} AND other.id < s.id)`,
  commented: '(note IS NOT NULL OR EXISTS (SELECT 1 FROM comments WHERE segment_id = s.id))',
  revised: `status = 'reviewed' AND target <> (${deliveredSql('s.unit_id', 's.id')})`,
};

interface Passed {
  readonly id: number;
  readonly documentId: number;
  readonly index: number;
  /** JSON. */
  readonly source: string;
  readonly target: string;
}

/** The segments of a project that pass a filter, in reading order, a few at a time. */
export async function* passing(
  { db, closing }: Context,
  projectId: number,
  { search, side, state, origin, trait, segmentIds }: SegmentFilter,
): AsyncGenerator<Passed[]> {
  const conditions = [state && CONDITIONS[state], trait && CONDITIONS[trait], origin && 'origin = :origin'];
  const read = db.prepare<[object], Passed>(`
    SELECT id, document_id AS documentId, position AS "index", source, target FROM segments s
    WHERE ${['document_id = :documentId AND position BETWEEN :first AND :last', ...conditions].filter(Boolean).join(' AND ')}
    ORDER BY position`);
  const listed = segmentIds && new Set(segmentIds);
  const pattern = search && new Pattern(search);
  const sides = side ? [side] : (['source', 'target'] as const);
  const isFound = (row: Passed): boolean =>
    sides.some((which) => pattern?.occursIn(plainText(JSON.parse(row[which]) as Segment)));

  for (const { id: documentId } of documentsOf(db, projectId)) {
    for (let first = 0; first < documentProgress(db, documentId).segments; first += AT_ONCE) {
      const rows = read
        .all({ documentId, origin, first, last: first + AT_ONCE - 1 })
        .filter(({ id }) => listed?.has(id) ?? true);
      yield pattern ? pattern.limited(() => rows.filter(isFound)) : rows;
      await breathe();
      closing.throwIfAborted();
    }
  }
}
