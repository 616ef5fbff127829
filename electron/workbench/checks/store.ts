import type { Segment } from '../../formats/segment.ts';
import { cached, type Database } from '../storage/database.ts';
import { SHOWN, type StoredSegment } from '../storage/segments.ts';
import type { Bilingual, Brief, Evidence } from './check.ts';
import { MOST_RIVALS } from './rules/consistency.ts';

type Choices = Pick<Brief, 'off' | 'longest'>;

export function readChoices(db: Database, projectId: number): Choices {
  const row = db
    .prepare<[number], { off: string; longest: number | null }>(
      'SELECT off, longest FROM check_settings WHERE project_id = ?',
    )
    .get(projectId);
  return { off: JSON.parse(row?.off ?? '[]'), longest: row?.longest ?? null };
}

export function writeChoices(db: Database, projectId: number, { off, longest }: Choices): void {
  db.prepare('INSERT OR REPLACE INTO check_settings VALUES (?, ?, ?)').run(
    projectId,
    JSON.stringify(off),
    longest,
  );
}

/** The keys of a segment's dismissed findings. */
export function dismissalsOf(db: Database, segmentId: number): Set<string> {
  return new Set(
    cached(db, 'SELECT key FROM dismissals WHERE segment_id = ?').pluck().all(segmentId) as string[],
  );
}

export function writeDismissal(db: Database, segmentId: number, key: string, dismissed: boolean): void {
  db.prepare(
    dismissed
      ? 'INSERT OR IGNORE INTO dismissals VALUES (?, ?)'
      : 'DELETE FROM dismissals WHERE segment_id = ? AND key = ?',
  ).run(segmentId, key);
}

/** One segment for each value of `other` among those that share `same`. */
function rivals(
  db: Database,
  segment: StoredSegment,
  same: string,
  value: string | number,
  other: string,
): Bilingual[] {
  const next = cached(
    db,
    `SELECT source, target, ${other} AS step FROM ${SHOWN.replace('JOIN', 'CROSS JOIN')}
    WHERE ${same} = ? AND ${other} > ? AND target <> '[]' AND s.id <> ? AND project_id = ? ORDER BY ${other} LIMIT 1`,
  );
  const found: Bilingual[] = [];
  for (let step: unknown = 0; found.length < MOST_RIVALS;) {
    const row = next.get(value, step, segment.id, segment.projectId) as Record<string, string> | undefined;
    if (!row) break;
    found.push({ source: JSON.parse(row.source), target: JSON.parse(row.target) });
    step = row.step;
  }
  return found;
}

/** `target` may be ahead of what is stored. */
export function storedRivals(
  db: Database,
  segment: StoredSegment,
  target: Segment,
): Omit<Evidence, 'unknown'> {
  return {
    sameSource: rivals(db, segment, 'text_id', segment.textId, 'target'),
    sameTarget: rivals(db, segment, 'target', JSON.stringify(target), 'text_id'),
  };
}
