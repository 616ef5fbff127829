import { TensorProto_DataType } from 'onnx-buf';
import type { DataType, Dim, Node, Value } from './graph.ts';
import { broadcast, mismatch, reshapeTarget } from './shapes.ts';

export type Indices = Value<'int32' | 'int64'>;

/** Adds a node with one output, to the graph of its first input. */
export function apply<T extends DataType>(
  op: string,
  inputs: readonly [Value<DataType>, ...Node['inputs']],
  result: Pick<Value<T>, 'type' | 'shape'>,
  attributes?: Node['attributes'],
): Value<T> {
  return inputs[0].graph.node(op, inputs, [result], attributes)[0] as Value<T>;
}

const unary =
  (op: string, attributes?: Node['attributes']) =>
  (x: Value): Value =>
    apply(op, [x], x, attributes);

const binary =
  (op: string) =>
  (a: Value, b: Value | number): Value => {
    const other = typeof b === 'number' ? a.graph.literal('float32', b) : b;
    return apply(op, [a, other], { type: 'float32', shape: broadcast(op, a.shape, other.shape) });
  };

/** Reduces one axis to size 1. */
const reduction =
  (op: string) =>
  (x: Value, axis = -1): Value =>
    apply(op, [x, x.graph.literal('int64', [axis])], { type: 'float32', shape: x.shape.with(axis, 1) });

export const add = binary('Add');
export const subtract = binary('Sub');
export const multiply = binary('Mul');
export const divide = binary('Div');

export const abs = unary('Abs');
export const exp = unary('Exp');
export const log = unary('Log');
export const relu = unary('Relu');
export const gelu = unary('com.microsoft:Gelu');
export const swish = unary('com.microsoft:QuickGelu', { alpha: { float: 1 } });
/** Over the last axis. */
export const softmax = unary('Softmax');

export const sum = reduction('ReduceSum');
export const mean = reduction('ReduceMean');
export const max = reduction('ReduceMax');

export function scale(x: Value, factor: number): Value {
  return factor === 1 ? x : multiply(x, factor);
}

/** Over the last axis. Composed, since WebGPU would hand LogSoftmax to the CPU. */
export function logSoftmax(x: Value): Value {
  const shifted = subtract(x, max(x));
  return subtract(shifted, log(sum(exp(shifted))));
}

/** `[…, m, k] × […, k, n]`. */
export function matmul(a: Value, b: Value): Value {
  if (a.shape.at(-1) !== b.shape.at(-2)) throw mismatch('MatMul', a.shape, b.shape);
  const batch = broadcast('MatMul', a.shape.slice(0, -2), b.shape.slice(0, -2));
  return apply('MatMul', [a, b], {
    type: 'float32',
    shape: [...batch, ...a.shape.slice(-2, -1), ...b.shape.slice(-1)],
  });
}

export function reshape<T extends DataType>(x: Value<T>, shape: readonly Dim[]): Value<T> {
  return apply('Reshape', [x, x.graph.literal('int64', reshapeTarget(x.shape, shape))], {
    type: x.type,
    shape,
  });
}

/** Inserts an axis of size 1. */
export function unsqueeze<T extends DataType>(x: Value<T>, axis: number): Value<T> {
  const shape = x.shape.toSpliced(axis, 0, 1);
  return apply('Unsqueeze', [x, x.graph.literal('int64', [axis])], { type: x.type, shape });
}

/** Merges all axes before `axis` into one called `rows`, and all others into a second. */
export function flatten(x: Value, axis: number, rows: Dim): Value {
  const rest = x.shape.slice(axis).filter((dim) => dim !== 1);
  const columns = rest.length === 1 ? rest[0] : rest.reduce<number>((size, dim) => size * Number(dim), 1);
  return apply('Flatten', [x], { type: 'float32', shape: [rows, columns] }, { axis });
}

export function transpose(x: Value, perm: readonly number[]): Value {
  return apply('Transpose', [x], { type: 'float32', shape: perm.map((axis) => x.shape[axis]) }, { perm });
}

/** The rows of `table` at `indices`. */
export function gather(table: Value, indices: Indices): Value {
  return apply('Gather', [table, indices], {
    type: 'float32',
    shape: [...indices.shape, ...table.shape.slice(1)],
  });
}

/** `table` with `rows` `[…, width]` written at `places` `[…, 3]`, which index its first three axes. */
export function scatter(table: Value, places: Value<'int64'>, rows: Value): Value {
  return apply('ScatterND', [table, places, rows], table);
}

/** Adds zeros: `pads` has how many before each axis, then how many after each. */
export function pad(x: Value, pads: Value<'int32'>, shape: readonly Dim[]): Value {
  return apply('Pad', [x, widen(pads)], { type: 'float32', shape });
}

/** For operators that take only 64-bit integers, which are slow to make in JavaScript. */
export function widen(x: Value<'int32'>): Value<'int64'> {
  return apply('Cast', [x], { type: 'int64', shape: x.shape }, { to: TensorProto_DataType.INT64 });
}

/** From each row of the last axis, the elements at that row's `indices`. */
export function pick(x: Value, indices: Indices): Value {
  return apply('GatherElements', [x, indices], { type: 'float32', shape: indices.shape }, { axis: -1 });
}

/** The `k` largest of the last axis, largest first. */
export function topK(x: Value, k: number): { values: Value; indices: Value<'int64'> } {
  const shape = x.shape.with(-1, k);
  const results = [{ type: 'float32', shape } as const, { type: 'int64', shape } as const];
  const [values, indices] = x.graph.node('TopK', [x, x.graph.literal('int64', [k])], results);
  return { values: values as Value, indices: indices as Value<'int64'> };
}

export function layerNorm(x: Value, weight: Value, bias: Value, epsilon: number): Value {
  return apply('LayerNormalization', [x, weight, bias], x, { epsilon: { float: epsilon } });
}

export function rmsNorm(x: Value, weight: Value, epsilon: number): Value {
  return apply('SimplifiedLayerNormalization', [x, weight], x, { epsilon: { float: epsilon } });
}
