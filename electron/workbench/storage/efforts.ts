import type { Effort, EffortSummary } from '../learning/views.ts';
import type { Database } from './database.ts';

const MOST_PERIODS = 40;
const SHORTEST_PERIOD = 5;

export function insertEffort(
  db: Database,
  segmentId: number,
  { edits, words }: Pick<Effort, 'edits' | 'words'>,
): void {
  db.prepare('INSERT INTO efforts (segment_id, edits, words, confirmed_at) VALUES (?, ?, ?, ?)').run(
    segmentId,
    edits,
    words,
    Date.now(),
  );
}

/** The confirms are shared out evenly, since a last period of one or two would make the chart leap. */
export function effortSummary(db: Database, projectId: number): EffortSummary {
  const periods = db
    .prepare<[number], EffortSummary['periods'][number]>(
      `SELECT count(*) AS segments, total(edits = 0) AS unchanged, total(edits) AS edits, total(words) AS words,
        max(confirmed_at) AS until
      FROM (
        SELECT e.*, (row_number() OVER (ORDER BY e.id) - 1)
          * min(${MOST_PERIODS}, count(*) OVER () / ${SHORTEST_PERIOD}) / count(*) OVER () AS period
        FROM efforts e JOIN segments s ON s.id = segment_id JOIN documents d ON d.id = document_id
        WHERE project_id = ? AND complete
      ) GROUP BY period ORDER BY period`,
    )
    .all(projectId);
  const sum = (count: keyof Effort): number => periods.reduce((total, period) => total + period[count], 0);
  return {
    total: {
      segments: sum('segments'),
      unchanged: sum('unchanged'),
      edits: sum('edits'),
      words: sum('words'),
    },
    periods,
  };
}
