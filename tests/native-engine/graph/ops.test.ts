import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Graph, bytesOf, type Value } from '../../../native-engine/graph/graph.ts';
import { matmulInt8, quantizeMatrix, quantizeRows } from '../../../native-engine/graph/int8.ts';
import { reshape } from '../../../native-engine/graph/arrange.ts';
import { add } from '../../../native-engine/graph/ops.ts';
import { matmul } from '../../../native-engine/graph/products.ts';
import { evaluate, testOperations } from '../../support/operations.ts';

testOperations('cpu');

test('a mismatch names both shapes', () => {
  const graph = new Graph();
  const [a, b] = [graph.input('a', 'float32', ['rows', 3]), graph.input('b', 'float32', [4, 5])];
  expect(() => matmul(a, b)).toThrow('[rows, 3] and [4, 5]');
  expect(() => add(a, b)).toThrow('[rows, 3] and [4, 5]');
  expect(() => reshape(a, ['some', 'others'])).toThrow('[rows, 3] and [some, others]');
});

function int8Product(rows: number[][], matrix: number[][], signed = true) {
  const { integers, scales } = quantizeMatrix(Float32Array.from(matrix.flat()), matrix.length);
  return evaluate((x) => {
    const input = x(rows);
    const value = {
      graph: input.graph,
      name: 'matrix',
      type: 'int8',
      shape: [rows[0].length, matrix.length],
    };
    input.graph.constants.set('matrix', { value: value as Value<'int8'>, data: bytesOf(integers) });
    return matmulInt8(
      quantizeRows(input, signed),
      value as Value<'int8'>,
      input.graph.literal('float32', [...scales]),
    );
  });
}

test.each([true, false])('the largest bytes do not overflow (signed: %s)', async (signed) => {
  const ones = new Array(64).fill(1);
  expect(await int8Product([ones], [ones, ones.map(() => -1)], signed)).toEqual([
    expect.closeTo(64, 3),
    expect.closeTo(-64, 3),
  ]);
});

test('an int8 product is near the true one, and the same whatever other rows there are', async () => {
  const row = fc.array(fc.integer({ min: -100, max: 100 }), { minLength: 16, maxLength: 16 });
  await fc.assert(
    fc.asyncProperty(row, row, row, async (first, other, weights) => {
      const [alone] = await int8Product([first], [weights]);
      const together = await int8Product(
        [first, other.map((value) => value * 1000), first.map(() => 0)],
        [weights],
      );
      expect(together[0]).toBe(alone);
      expect(Math.abs(together[2])).toBe(0);
      const exact = first.reduce((sum, value, index) => sum + value * weights[index], 0);
      expect(Math.abs(alone - exact)).toBeLessThanOrEqual(16 * 100 * 100 * (1 / 126 + 1 / 254));
    }),
    { numRuns: 25 },
  );
});
