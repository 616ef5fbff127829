import type { TransformerConfig } from '../model/config.ts';
import { causalMaskFor, padded, paddingFor, tokenFeeds, type Sentences } from '../model/inputs.ts';
import type { Session } from '../runtime/session.ts';

export interface Scored {
  /** Of each target token, and last of the end mark. */
  readonly logProbs: Float32Array;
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
  const labels = padded(targets.map((ids) => [...ids, config.endId]));
  const inputs = targets.map((ids) => [config.startId, ...ids]);
  const length = labels.dims[1];
  const result = await session.run({
    ...tokenFeeds(config, 'encoder', sources),
    ...tokenFeeds(config, 'decoder', inputs),
    padding: paddingFor(sources),
    causalMask: causalMaskFor(length),
    labels,
  });
  return targets.map((ids, sentence) => ({
    logProbs: (result.logProbs.data as Float32Array).slice(
      sentence * length,
      sentence * length + ids.length + 1,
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
