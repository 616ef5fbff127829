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

/** The largest difference in any token's log-probability, and how many greedy outputs are the same. */
export async function compareWithReference(model: Model, reference: Reference) {
  let difference = 0;
  let identical = 0;
  for (let first = 0; first < reference.sources.length; first += BATCH) {
    const [sources, targets, logProbs, greedy] = (['sources', 'targets', 'logProbs', 'greedy'] as const).map(
      (part) => reference[part].slice(first, first + BATCH),
    );
    const scored = await model.score(sources, targets);
    const found = await model.search(sources, { beam: 1, limit: () => reference.limit });
    logProbs.forEach((theirs, row) => {
      difference = Math.max(
        difference,
        ...theirs.map((value, at) => Math.abs(value - scored[row].logProbs[at])),
      );
      if (isDeepStrictEqual(found[row][0].ids, greedy[row])) identical++;
    });
  }
  return { difference, identical };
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
