import { flatten, transpose } from './arrange.ts';
import { apply, differentiable, type Value } from './graph.ts';
import { sumTo } from './ops.ts';
import { broadcast, mismatch } from './shapes.ts';

/** `[…, m, k] × […, k, n]`. */
export function matmul(a: Value, b: Value): Value {
  if (a.shape.at(-1) !== b.shape.at(-2)) throw mismatch('MatMul', a.shape, b.shape);
  const batch = broadcast('MatMul', a.shape.slice(0, -2), b.shape.slice(0, -2));
  const y = apply('MatMul', [a, b], {
    type: 'float32',
    shape: [...batch, ...a.shape.slice(-2, -1), ...b.shape.slice(-1)],
  });
  return differentiable(
    y,
    [a, (gradient) => sumTo(matmul(gradient, transpose(b)), a.shape)],
    [
      b,
      (gradient) =>
        b.shape.length === 2 ? outer(a, gradient) : sumTo(matmul(transpose(a), gradient), b.shape),
    ],
  );
}

/** `x` `[…, inputs]` times the transpose of `matrix` `[outputs, inputs]`. */
export function linear(x: Value, matrix: Value): Value {
  return differentiable(
    matmul(x, transpose(matrix)),
    [x, (gradient) => matmul(gradient, matrix)],
    [matrix, (gradient) => outer(gradient, x)],
  );
}

/** The outer products of the last axes, summed over all others: one large product instead of many small ones. */
function outer(a: Value, b: Value): Value {
  const [left, right] = [a, b].map((x) => flatten(x, x.shape.length - 1, 'summed'));
  return matmul(transpose(left), right);
}
