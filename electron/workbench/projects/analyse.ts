import type { Context } from '../context.ts';
import type { JobControl } from '../jobs.ts';
import { LEAST_PERCENT } from '../memory/fuzzy.ts';
import type { StoredDocument } from '../storage/documents.ts';
import { BAND_NAMES, bandOf, BANDS, byBand } from './bands.ts';
import { matchAll } from './match-all.ts';
import type { Matched } from './matcher.ts';
import type { Band, Count, BandWeights } from './views.ts';

/** Is given segments in reading order. A text's first occurrence goes by its match, and so does every exact match. */
function bander(): (segment: Matched) => Band {
  const lastSeenIn = new Map<number, number>();
  return ({ locked, match, textId, documentId }) => {
    if (locked) return 'locked';
    const [percent, seenIn] = [match?.percent ?? 0, lastSeenIn.get(textId)];
    lastSeenIn.set(textId, documentId);
    if (percent >= 100 || seenIn === undefined) return bandOf(percent);
    return seenIn === documentId ? 'repeated' : 'repeatedAcross';
  };
}

/** First all the documents together, then each. */
export async function countBands(
  context: Context,
  documents: readonly StoredDocument[],
  control: JobControl,
): Promise<Count[]> {
  const counts = [{ name: 'All files' }, ...documents].map(({ name }) => ({
    name,
    bands: byBand(() => ({ segments: 0, words: 0, characters: 0 })),
  }));
  const byDocument = new Map(documents.map(({ id }, order) => [id, order + 1]));
  const bandFor = bander();
  await matchAll(context, documents, { least: LEAST_PERCENT, onlyEmpty: false }, control, (segment) => {
    const band = bandFor(segment);
    for (const { bands } of [counts[0], counts[byDocument.get(segment.documentId) as number]]) {
      bands[band].segments++;
      bands[band].words += segment.words;
      bands[band].characters += segment.characters;
    }
  });
  return counts;
}

/** For a spreadsheet: a header, and for each count its bands and their total. */
export function quoteRows(counts: readonly Count[], weights: BandWeights): (string | number)[][] {
  const rows = counts.flatMap(({ name, bands }) => {
    const row = (title: string, summed: readonly Band[], weight: number | ''): (string | number)[] => {
      const sum = (of: (band: Band) => number): number => summed.reduce((all, band) => all + of(band), 0);
      const volume = (['segments', 'words', 'characters'] as const).map((unit) =>
        sum((band) => bands[band][unit]),
      );
      return [name, title, ...volume, weight, sum((band) => bands[band].words * weights[band]) / 100];
    };
    return [
      ...BAND_NAMES.map((band) => row(BANDS[band].title, [band], weights[band])),
      row('Total', BAND_NAMES, ''),
    ];
  });
  return [['File', 'Band', 'Segments', 'Words', 'Characters', 'Weight (%)', 'Weighted words'], ...rows];
}
