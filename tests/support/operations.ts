import { expect, test } from 'vitest';
import { attend, attendFused } from '../../native-engine/graph/attention.ts';
import { Graph, type Value } from '../../native-engine/graph/graph.ts';
import * as arrange from '../../native-engine/graph/arrange.ts';
import { layerNorm, rmsNorm } from '../../native-engine/graph/norms.ts';
import { matmul } from '../../native-engine/graph/products.ts';
import * as ops from '../../native-engine/graph/ops.ts';
import { Session } from '../../native-engine/runtime/session.ts';
import { floats, integers } from '../../native-engine/runtime/tensors.ts';

type Nested = number | Nested[];
export interface Inputs {
  (data: Nested): Value;
  whole(data: Nested): Value<'int32'>;
}

const shapeOf = (data: Nested): number[] => (Array.isArray(data) ? [data.length, ...shapeOf(data[0])] : []);
const flat = (data: Nested) => ([data] as number[]).flat(8);

/** Runs what `build` makes of its inputs, and checks that the result has the shape that the builder inferred. */
export async function evaluate(build: (input: Inputs) => Value, device: 'cpu' | 'gpu' = 'cpu') {
  const graph = new Graph();
  const feeds: Record<string, ReturnType<typeof floats>> = {};
  const declare = <T extends 'float32' | 'int32'>(type: T, data: Nested) => {
    const name = `input${graph.inputs.length}`;
    feeds[name] =
      type === 'int32'
        ? integers(flat(data), shapeOf(data))
        : floats(Float32Array.from(flat(data)), shapeOf(data));
    return graph.input(name, type, shapeOf(data));
  };
  const value = build(
    Object.assign((data: Nested) => declare('float32', data), {
      whole: (data: Nested) => declare('int32', data),
    }),
  );
  const session = await Session.create({ outputs: { value } }, { device, threads: 1 });
  const { value: result } = await session.run(feeds);
  await session.release();
  expect(result.dims).toEqual(value.shape);
  return Array.from(result.data as Float32Array);
}

const memory = (x: Inputs) => ({
  keys: x([
    [
      [
        [1, 0],
        [0, 1],
      ],
    ],
  ]),
  values: x([
    [
      [
        [10, 0],
        [0, 20],
      ],
    ],
  ]),
});
const LOG3 = Math.log(3);

// prettier-ignore
const CASES: [string, (x: Inputs) => Value, number[]][] = [
  ['add broadcasts', (x) => ops.add(x([[1], [2]]), x([10, 20])), [11, 21, 12, 22]],
  ['swish', (x) => ops.swish(x([0, LOG3])), [0, 0.75 * LOG3]],
  ['gelu', (x) => ops.gelu(x([-1, 1])), [-0.158655, 0.841345]],
  ['logSumExp survives large scores', (x) => ops.logSumExp(x([[500, 500 + LOG3]])), [500 + Math.log(4)]],
  ['ifLess', (x) => ops.ifLess(x([1, 3]), x(2), x([7, 8]), x(0)), [7, 0]],
  ['mean', (x) => ops.mean(x([[1, 2], [3, 6]]), 0), [2, 4]],
  ['matmul', (x) => matmul(x([[[1, 2]], [[3, 4]]]), x([[1], [10]])), [21, 43]],
  ['transpose', (x) => arrange.transpose(x([[1, 2, 3], [4, 5, 6]]), [1, 0]), [1, 4, 2, 5, 3, 6]],
  ['gather', (x) => arrange.gather(x([[1, 2], [3, 4]]), x.whole([[1], [0]])), [3, 4, 1, 2]],
  ['pick', (x) => arrange.pick(x([[1, 2], [3, 4]]), x.whole([[1], [0]])), [2, 3]],
  ['scatter', (x) => arrange.scatter(x([[[[1, 1], [2, 2]]]]), arrange.widen(x.whole([[0, 0, 1]])), x([[7, 8]])), [1, 1, 7, 8]],
  ['pad', (x) => arrange.pad(x([[1], [2]]), x.whole([0, 0, 0, 1]), [2, 2]), [1, 0, 2, 0]],
  ['topK', (x) => arrange.topK(x([[1, 5, 3]]), 2).values, [5, 3]],
  ['layerNorm', (x) => layerNorm(x([[1, 3]]), x([2, 2]), x([0, 1]), 1e-9), [-2, 3]],
  ['rmsNorm', (x) => rmsNorm(x([[1, 7]]), x([5, 10]), 1e-9), [1, 14]],
  ['attend', (x) => attend(x([[[2 * LOG3, 0]]]), memory(x), x([[[[0, 0]]]]), 0.5).output, [7.5, 5]],
  ['attendFused', (x) => attendFused(x([[[0, 0]]]), memory(x), x([[[[LOG3, 0]]]]), 0.5), [7.5, 5]],
];

/** One suite for every device. */
export function testOperations(device: 'cpu' | 'gpu') {
  test.each(CASES)(`%s on the ${device}`, async (_, build, expected) => {
    expect(await evaluate(build, device)).toEqual(expected.map((value) => expect.closeTo(value, 3)));
  });
}
