import { expect, test } from 'vitest';
import {
  flatten,
  gather,
  pick,
  reshape,
  transpose,
  unsqueeze,
} from '../../../native-engine/graph/arrange.ts';
import { attend } from '../../../native-engine/graph/attention.ts';
import { gradients } from '../../../native-engine/graph/gradients.ts';
import { bytesOf, Graph, type Value } from '../../../native-engine/graph/graph.ts';
import { matmulInt8, quantizeMatrix, quantizeRows } from '../../../native-engine/graph/int8.ts';
import { layerNorm, rmsNorm } from '../../../native-engine/graph/norms.ts';
import * as ops from '../../../native-engine/graph/ops.ts';
import { linear, matmul } from '../../../native-engine/graph/products.ts';
import { sizeOf } from '../../../native-engine/model/layout.ts';
import { Session } from '../../../native-engine/runtime/session.ts';
import { floats } from '../../../native-engine/runtime/tensors.ts';
import { seededRandom } from '../../../native-engine/train/random.ts';

const indices = (x: Value, list: number[], shape: number[]) => reshape(x.graph.literal('int32', list), shape);
const positive = (x: Value) => ops.add(ops.multiply(x, x), 1);

// prettier-ignore
const CASES: [string, number[][], (...inputs: Value[]) => Value][] = [
  ['add', [[2, 1, 3], [4, 1]], ops.add],
  ['subtract', [[2, 3], [3]], ops.subtract],
  ['multiply', [[2, 3], [2, 1]], ops.multiply],
  ['divide', [[2, 3], [3]], (a, b) => ops.divide(a, positive(b))],
  ['exp', [[3]], ops.exp],
  ['log', [[3]], (x) => ops.log(positive(x))],
  ['sqrt', [[3]], (x) => ops.sqrt(positive(x))],
  ['relu', [[8]], ops.relu],
  ['swish', [[8]], ops.swish],
  ['gelu', [[8]], ops.gelu],
  ['softmax', [[2, 4]], ops.softmax],
  ['logSumExp', [[2, 4]], ops.logSumExp],
  ['sum', [[2, 3]], (x) => ops.sum(x, 0)],
  ['matmul by a matrix', [[2, 3, 4], [4, 2]], matmul],
  ['matmul in batches', [[2, 1, 3, 4], [1, 2, 4, 2]], matmul],
  ['linear', [[2, 3, 4], [5, 4]], linear],
  ['layerNorm', [[2, 2, 4], [4], [4]], (x, weight, bias) => layerNorm(x, weight, bias, 1e-5)],
  ['rmsNorm', [[2, 2, 4], [4]], (x, weight) => rmsNorm(x, weight, 1e-5)],
  ['rearranging', [[2, 3, 4]], (x) => flatten(unsqueeze(reshape(transpose(x, [1, 2, 0]), [3, 2, 4]), 1), 1, 3)],
  ['gather, with a row used twice', [[4, 3]], (x) => gather(x, indices(x, [2, 0, 2, 2], [2, 2]))],
  ['gather from a vector', [[4]], (x) => gather(x, indices(x, [3, 3, 1], [1, 3]))],
  ['pick', [[2, 4]], (x) => pick(x, indices(x, [1, 1, 3, 0], [2, 2]))],
  ['attend', [[1, 2, 4], [1, 2, 3, 2], [1, 2, 3, 2], [1, 1, 2, 3]], (queries, keys, values, bias) => attend(queries, { keys, values }, bias, 0.7).output],
];

/** A weighted sum of what `build` gives, with its gradients, at seeded inputs. */
async function differentiate(shapes: number[][], build: (...inputs: Value[]) => Value) {
  const random = seededRandom(1);
  // Clear of 0, where ReLU has its kink.
  const numbers = (count: number) =>
    Float32Array.from({ length: count }, () => (0.1 + random()) * (random() < 0.5 ? -1 : 1));
  const graph = new Graph();
  const inputs = shapes.map((shape, index) => graph.input(`input${index}`, 'float32', shape));
  const result = build(...inputs);
  const weights = [...numbers(sizeOf(result.shape as number[]))];
  const loss = ops.total(ops.multiply(result, reshape(graph.literal('float32', weights), result.shape)));
  const slopes = gradients(loss, inputs).map((gradient, index) => [`gradient${index}`, ops.add(gradient, 0)]);
  const session = await Session.create(
    { outputs: { loss, ...Object.fromEntries(slopes) } },
    { device: 'cpu', threads: 1 },
  );
  const data = shapes.map((shape) => numbers(sizeOf(shape)));
  const run = () =>
    session.run(
      Object.fromEntries(data.map((values, index) => [`input${index}`, floats(values, shapes[index])])),
    );
  return { data, run, weights };
}

test.each(CASES)('the gradient of %s agrees with finite differences', async (_, shapes, build) => {
  const { data, run } = await differentiate(shapes, build);
  const analytic = await run();
  const STEP = 0.01;
  for (const [input, values] of data.entries()) {
    expect(analytic[`gradient${input}`].dims).toEqual(shapes[input]);
    for (const [index, value] of [...values].entries()) {
      const lossAt = async (at: number) => {
        values[index] = at;
        return Number((await run()).loss.data[0]);
      };
      const slope = ((await lossAt(value + STEP)) - (await lossAt(value - STEP))) / (2 * STEP);
      values[index] = value;
      expect(analytic[`gradient${input}`].data[index]).toBeCloseTo(slope, 2);
    }
  }
});

test('the gradient through an int8 product is near that of the true product', async () => {
  const matrix = Float32Array.of(0.5, -1, 0.25, 4, 2, -3);
  const { integers, scales } = quantizeMatrix(matrix, 2);
  const { run, weights } = await differentiate([[1, 3]], (x) => {
    const value = { graph: x.graph, name: 'matrix', type: 'int8', shape: [3, 2] } as const;
    x.graph.constants.set('matrix', { value, data: bytesOf(integers) });
    return matmulInt8(quantizeRows(x, true), value, x.graph.literal('float32', [...scales]));
  });
  expect([...(await run()).gradient0.data]).toEqual(
    [0, 1, 2].map((input) => expect.closeTo(weights[0] * matrix[input] + weights[1] * matrix[3 + input], 1)),
  );
});

test('an operation with no gradient is named, not passed over', () => {
  const x = new Graph().input('x', 'float32', [2]);
  expect(() => gradients(ops.total(ops.abs(x)), [x])).toThrow('Abs has no gradient');
});
