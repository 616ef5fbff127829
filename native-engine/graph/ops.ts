import { apply, differentiable, type Dim, type Node, type Value } from './graph.ts';
import { broadcast } from './shapes.ts';
import { expand, reshape } from './arrange.ts';

/** An elementwise function. `slope` gives its derivative times the gradient, from the input and the result. */
const unary =
  (op: string, slope?: (gradient: Value, x: Value, y: Value) => Value, attributes?: Node['attributes']) =>
  (x: Value): Value => {
    const y = apply(op, [x], x, attributes);
    return slope ? differentiable(y, [x, (gradient) => slope(gradient, x, y)]) : y;
  };

type Partial = (gradient: Value, a: Value, b: Value, y: Value) => Value;

/** An elementwise function of two values, which broadcast. */
const binary =
  (op: string, byA: Partial, byB: Partial) =>
  (a: Value, other: Value | number): Value => {
    const b = typeof other === 'number' ? a.graph.literal('float32', other) : other;
    const y = apply(op, [a, b], { type: 'float32', shape: broadcast(op, a.shape, b.shape) });
    return differentiable(
      y,
      [a, (gradient) => sumTo(byA(gradient, a, b, y), a.shape)],
      [b, (gradient) => sumTo(byB(gradient, a, b, y), b.shape)],
    );
  };

type Binary = ReturnType<typeof binary>;
type Unary = ReturnType<typeof unary>;

export const add: Binary = binary(
  'Add',
  (g) => g,
  (g) => g,
);
export const subtract: Binary = binary(
  'Sub',
  (g) => g,
  (g) => multiply(g, -1),
);
export const multiply: Binary = binary(
  'Mul',
  (g, _, b) => multiply(g, b),
  (g, a) => multiply(g, a),
);
export const divide: Binary = binary(
  'Div',
  (g, _, b) => divide(g, b),
  (g, _, b, y) => multiply(divide(multiply(g, y), b), -1),
);

export const abs = unary('Abs');
const sigmoid = unary('Sigmoid');
const erf = unary('Erf');
export const exp: Unary = unary('Exp', (g, _, y) => multiply(g, y));
export const log: Unary = unary('Log', (g, x) => divide(g, x));
export const sqrt: Unary = unary('Sqrt', (g, _, y) => divide(g, multiply(y, 2)));
export const relu = unary('Relu', (g, _, y) => multiply(g, apply('Sign', [y], y)));

export const swish = unary(
  'com.microsoft:QuickGelu',
  (g, x, y) => {
    const gate = sigmoid(x);
    return multiply(g, add(y, subtract(gate, multiply(gate, y))));
  },
  { alpha: { float: 1 } },
);

export const gelu = unary('com.microsoft:Gelu', (g, x) => {
  const below = multiply(add(erf(multiply(x, Math.SQRT1_2)), 1), 0.5);
  const density = multiply(exp(multiply(multiply(x, x), -0.5)), 1 / Math.sqrt(2 * Math.PI));
  return multiply(g, add(below, multiply(x, density)));
});

/** Over the last axis. */
export const softmax = unary('Softmax', (g, _, y) => {
  const weighted = multiply(g, y);
  return subtract(weighted, multiply(y, sum(weighted)));
});

export function scale(x: Value, factor: number): Value {
  return factor === 1 ? x : multiply(x, factor);
}

/** Reduces `axes` to size 1. */
function reduce(op: string, x: Value, axes: readonly number[]): Value {
  const shape = axes.reduce((dims, axis) => dims.with(axis, 1), x.shape);
  return apply(op, [x, x.graph.literal('int64', axes)], { type: 'float32', shape });
}

export function sum(x: Value, axis = -1): Value {
  return differentiable(reduce('ReduceSum', x, [axis]), [x, (gradient) => expand(gradient, x)]);
}

export function mean(x: Value, axis = -1): Value {
  return reduce('ReduceMean', x, [axis]);
}

export function max(x: Value): Value {
  return reduce('ReduceMax', x, [-1]);
}

/** The sum of all elements, as a scalar. */
export function total(x: Value): Value {
  return differentiable(sumTo(x, []), [x, (gradient) => expand(gradient, x)]);
}

/** Of all elements, as a scalar. */
export function sumOfSquares(x: Value): Value {
  return apply('ReduceSumSquare', [x], { type: 'float32', shape: [] }, { keepdims: 0 });
}

/** Undoes broadcasting, by summing over the axes that `shape` lacks. */
export function sumTo(x: Value, shape: readonly Dim[]): Value {
  const rank = x.shape.length;
  const axes = [...x.shape.keys()].filter((axis) => x.shape[axis] !== (shape.at(axis - rank) ?? 1));
  const summed = axes.length > 0 ? reduce('ReduceSum', x, axes) : x;
  return rank === shape.length ? summed : reshape(summed, shape);
}

/** Over the last axis, which becomes 1. Composed, since WebGPU would hand LogSoftmax to the CPU. */
export function logSumExp(x: Value): Value {
  const peak = max(x);
  const shares = exp(subtract(x, peak));
  const all = sum(shares);
  return differentiable(add(log(all), peak), [x, (gradient) => multiply(shares, divide(gradient, all))]);
}

/** `yes` where `x` is less than `limit`, and `no` where it is not or is NaN. */
export function ifLess(x: Value, limit: Value, yes: Value, no: Value): Value {
  const less = apply('Less', [x, limit], { type: 'bool', shape: broadcast('Less', x.shape, limit.shape) });
  const shape = broadcast('Where', less.shape, broadcast('Where', yes.shape, no.shape));
  return apply('Where', [less, yes, no], { type: 'float32', shape });
}
