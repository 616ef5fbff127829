import { isDeepStrictEqual } from 'node:util';
import type { Model } from '../../native-engine/decode/model.ts';
import type { Checkpoint } from '../../native-engine/model/checkpoint.ts';
import { weightLayout } from '../../native-engine/model/layout.ts';

const BATCH = 10;

/** What Transformers gave in fp32. Sources have their lead and end mark; targets and outputs have no marks. */
export interface Reference {
  sources: number[][];
  targets: number[][];
  logProbs: number[][];
  greedy: number[][];
  limit: number;
}

/** How far apart two outputs' log-probabilities are at the first token in which they differ. */
async function gapAtParting(model: Model, source: number[], ours: readonly number[], theirs: number[]) {
  const at = [...ours, -1].findIndex((id, index) => id !== theirs[index]);
  const [a, b] = await model.score([source, source], [ours, theirs]);
  return Math.abs(a.logProbs[at] - b.logProbs[at]);
}

/** The largest difference in any token's log-probability, and the gap at each greedy output that differs. */
export async function compareWithReference(model: Model, reference: Reference) {
  let difference = 0;
  const partings: number[] = [];
  for (let first = 0; first < reference.sources.length; first += BATCH) {
    const [sources, targets, logProbs, greedy] = (['sources', 'targets', 'logProbs', 'greedy'] as const).map(
      (part) => reference[part].slice(first, first + BATCH),
    );
    const scored = await model.score(sources, targets);
    const found = await model.search(sources, { beam: 1, limit: () => reference.limit });
    for (const [row, theirs] of logProbs.entries()) {
      difference = Math.max(
        difference,
        ...theirs.map((value, at) => Math.abs(value - scored[row].logProbs[at])),
      );
      const { ids } = found[row][0];
      if (!isDeepStrictEqual(ids, greedy[row]))
        partings.push(await gapAtParting(model, sources[row], ids, greedy[row]));
    }
  }
  return { difference, partings };
}

/** The names of the weights in which two checkpoints of one layout differ by even a bit. */
export function differingWeights(a: Checkpoint, b: Checkpoint) {
  const readers = [a.openWeights(), b.openWeights()];
  const names = [...weightLayout(a.config).keys()].filter((name) => {
    const [first, second] = readers.map((reader) => Buffer.from(reader.read(name).buffer));
    return !first.equals(second);
  });
  for (const reader of readers) reader.close();
  return names;
}
