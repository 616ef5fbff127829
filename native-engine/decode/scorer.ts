import type { TransformerConfig } from '../model/config.ts';
import { pairFeeds, type Sentences } from '../model/inputs.ts';
import type { Session } from '../runtime/session.ts';
import type { AlignmentSite } from './alignment-probe.ts';

export interface Scored {
  /** Of each target token, and last of the end mark. */
  readonly logProbs: Float32Array;
  /** What the model would have written at each of those places. */
  readonly likeliest: readonly number[];
  /** For each target token, its attention over the source. */
  readonly attention: readonly Float32Array[];
}

/** Scores given translations in one pass. `sources` have their end marks; `targets` have no marks. */
export async function score(
  session: Session,
  config: TransformerConfig,
  sources: Sentences,
  targets: Sentences,
  { layers, delay }: AlignmentSite,
): Promise<Scored[]> {
  const result = await session.run(pairFeeds(config, sources, targets));
  const [, length, candidates] = result.ids.dims;
  const [first, ...others] = layers.map((layer) => result[`attention${layer}`].data as Float32Array);
  const attention = first.map(
    (own, at) => others.reduce((sum, other) => sum + other[at], own) / layers.length,
  );
  const width = result.attention0.dims[3];
  return targets.map((ids, sentence) => ({
    logProbs: (result.askedLogProbs.data as Float32Array).slice(
      sentence * length,
      sentence * length + ids.length + 1,
    ),
    likeliest: Array.from({ length: ids.length + 1 }, (_, index) =>
      Number(result.ids.data[(sentence * length + index) * candidates]),
    ),
    attention: ids.map((_, index) => {
      const row = sentence * length + index + delay;
      return attention.subarray(row * width, (row + 1) * width);
    }),
  }));
}
