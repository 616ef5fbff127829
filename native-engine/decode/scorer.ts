import type { TransformerConfig } from '../model/config.ts';
import { pairFeeds, type Sentences } from '../model/inputs.ts';
import type { Session } from '../runtime/session.ts';

export interface Scored {
  /** Of each target token, and last of the end mark. */
  readonly logProbs: Float32Array;
  /** What the model would have written at each of those places. */
  readonly likeliest: readonly number[];
  /** For each decoder layer and each target token, the attention over the source while it was the input. */
  readonly attention: readonly Float32Array[][];
}

/** Scores given translations in one pass. `sources` have their end marks; `targets` have no marks. */
export async function score(
  session: Session,
  config: TransformerConfig,
  sources: Sentences,
  targets: Sentences,
): Promise<Scored[]> {
  const result = await session.run(pairFeeds(config, sources, targets));
  const [, length, candidates] = result.ids.dims;
  return targets.map((ids, sentence) => ({
    logProbs: (result.askedLogProbs.data as Float32Array).slice(
      sentence * length,
      sentence * length + ids.length + 1,
    ),
    likeliest: Array.from({ length: ids.length + 1 }, (_, index) =>
      Number(result.ids.data[(sentence * length + index) * candidates]),
    ),
    attention: Array.from({ length: config.decoder.layers }, (_, layer) => {
      const { data, dims } = result[`attention${layer}`];
      return ids.map((_, index) => {
        const row = sentence * length + index + 1;
        return (data as Float32Array).subarray(row * dims[3], (row + 1) * dims[3]);
      });
    }),
  }));
}
