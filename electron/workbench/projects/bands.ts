/** `least` is the lowest match in the band, and `weight` the default percentage of the full rate. */
export const BANDS = {
  context: { title: 'Context matches', least: 101, weight: 10 },
  exact: { title: '100%', least: 100, weight: 30 },
  repeated: { title: 'Repetitions', least: Infinity, weight: 30 },
  repeatedAcross: { title: 'Repetitions across files', least: Infinity, weight: 30 },
  from95: { title: '95–99%', least: 95, weight: 50 },
  from85: { title: '85–94%', least: 85, weight: 60 },
  from75: { title: '75–84%', least: 75, weight: 80 },
  from50: { title: '50–74%', least: 50, weight: 100 },
  none: { title: 'No match', least: 0, weight: 100 },
  locked: { title: 'Locked', least: Infinity, weight: 0 },
};

export type Band = keyof typeof BANDS;

export const BAND_NAMES = Object.keys(BANDS) as Band[];

export function byBand<T>(valueOf: (band: Band) => T): Record<Band, T> {
  return Object.fromEntries(BAND_NAMES.map((band) => [band, valueOf(band)])) as Record<Band, T>;
}

export function bandOf(percent: number): Band {
  return BAND_NAMES.find((band) => percent >= BANDS[band].least) ?? 'none';
}
