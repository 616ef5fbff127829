import { BANDS, byBand } from '../projects/bands.ts';
import type { BandWeights } from '../projects/views.ts';
import type { Database } from './database.ts';

/** The project's own, or else those that were last set in another. */
export function readWeights(db: Database, projectId: number): BandWeights {
  const json = db
    .prepare<[number], string>('SELECT weights FROM band_weights ORDER BY project_id = ? DESC, id DESC')
    .pluck()
    .get(projectId);
  return json === undefined ? byBand((band) => BANDS[band].weight) : JSON.parse(json);
}

export function writeWeights(db: Database, projectId: number, weights: BandWeights): void {
  db.prepare('REPLACE INTO band_weights (project_id, weights) VALUES (?, ?)').run(
    projectId,
    JSON.stringify(weights),
  );
}
