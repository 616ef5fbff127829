import { TensorProto_DataType } from 'onnx-buf';
import { apply, differentiable, type DataType, type Dim, type Graph, type Value } from './graph.ts';
import { reshapeTarget } from './shapes.ts';

export type Indices = Value<'int32' | 'int64'>;

function shapeOf(x: Value): Value<'int64'> {
  return apply('Shape', [x], { type: 'int64', shape: [x.shape.length] });
}

/** Marks `y` as the elements of `x` in another shape. */
function reshaped<T extends DataType>(y: Value<T>, x: Value<T>): Value<T> {
  const back = (gradient: Value): Value =>
    x.shape.filter((dim, axis) => typeof dim === 'string' && dim !== y.shape[axis]).length > 1
      ? apply('Reshape', [gradient, shapeOf(x as Value)], x as Value)
      : reshape(gradient, x.shape);
  if (x.type === 'float32') differentiable(y as Value, [x as Value, back]);
  return y;
}

export function reshape<T extends DataType>(x: Value<T>, shape: readonly Dim[]): Value<T> {
  return reshaped(
    apply('Reshape', [x, x.graph.literal('int64', reshapeTarget(x.shape, shape))], { type: x.type, shape }),
    x,
  );
}

/** Inserts an axis of size 1. */
export function unsqueeze<T extends DataType>(x: Value<T>, axis: number): Value<T> {
  const shape = x.shape.toSpliced(axis, 0, 1);
  return reshaped(apply('Unsqueeze', [x, x.graph.literal('int64', [axis])], { type: x.type, shape }), x);
}

/** Removes an axis of size 1. */
export function squeeze(x: Value, axis: number): Value {
  return apply('Squeeze', [x, x.graph.literal('int64', [axis])], {
    type: 'float32',
    shape: x.shape.toSpliced(axis, 1),
  });
}

/** Merges all axes before `axis` into one called `rows`, and all others into a second. */
export function flatten(x: Value, axis: number, rows: Dim): Value {
  const rest = x.shape.slice(axis).filter((dim) => dim !== 1);
  const columns = rest.length === 1 ? rest[0] : rest.reduce<number>((size, dim) => size * Number(dim), 1);
  return reshaped(apply('Flatten', [x], { type: 'float32', shape: [rows, columns] }, { axis }), x);
}

/** By default, swaps the last two axes. */
export function transpose<T extends DataType>(x: Value<T>, order?: readonly number[]): Value<T> {
  const rank = x.shape.length;
  const perm = order ?? [...x.shape.keys()].toSpliced(-2, 2, rank - 1, rank - 2);
  const y = apply('Transpose', [x], { type: x.type, shape: perm.map((axis) => x.shape[axis]) }, { perm });
  const back = perm.map((_, axis) => perm.indexOf(axis));
  if (x.type === 'float32') differentiable(y as Value, [x as Value, (gradient) => transpose(gradient, back)]);
  return y;
}

/** Repeats `x` to the shape of `like`. */
export function expand(x: Value, like: Value): Value {
  return apply('Expand', [x, shapeOf(like)], like);
}

export function filled(graph: Graph, number: number, length: number): Value {
  return apply('Expand', [graph.literal('float32', number), graph.literal('int64', [length])], {
    type: 'float32',
    shape: [length],
  });
}

/** Zeros in the shape of `like`. Made from `source` so that they are not kept as a constant of that size. */
function zeros(like: Value, source: Value): Value {
  const none = apply(
    'Mul',
    [
      apply('ReduceMax', [source], { type: 'float32', shape: [] }, { keepdims: 0 }),
      like.graph.literal('float32', 0),
    ],
    { type: 'float32', shape: [] },
  );
  return expand(none, like);
}

/** `length` elements of a vector, from `start` on. */
export function slice(x: Value, start: number, length: number): Value {
  const bounds = [start, start + length].map((bound) => x.graph.literal('int64', [bound]));
  return apply('Slice', [x, ...bounds], { type: 'float32', shape: [length] });
}

/** Joins vectors end to end. */
export function concat([first, ...rest]: readonly Value[]): Value {
  const length = rest.reduce((sum, part) => sum + Number(part.shape[0]), Number(first.shape[0]));
  return rest.length
    ? apply('Concat', [first, ...rest], { type: 'float32', shape: [length] }, { axis: 0 })
    : first;
}

/** The rows of `table` at `indices`. */
export function gather(table: Value, indices: Indices): Value {
  const y = apply('Gather', [table, indices], {
    type: 'float32',
    shape: [...indices.shape, ...table.shape.slice(1)],
  });
  return differentiable(y, [
    table,
    (gradient) => {
      const rows = flatten(gradient, indices.shape.length, 'indices');
      const column = apply('Reshape', [indices, table.graph.literal('int64', [-1, 1])], {
        type: indices.type,
        shape: ['indices', 1],
      });
      const places = apply('Expand', [column, shapeOf(rows)], { type: indices.type, shape: rows.shape });
      const flat = flatten(table, 1, table.shape[0]);
      return reshape(
        apply('ScatterElements', [zeros(flat, rows), places, rows], flat, { axis: 0, reduction: 'add' }),
        table.shape,
      );
    },
  ]);
}

/** The vectors of `table` `[a, b, width]` at `places` `[…, 2]`. */
export function gatherPairs(table: Value, places: Value<'int64'>): Value {
  return apply('GatherND', [table, places], {
    type: 'float32',
    shape: places.shape.with(-1, table.shape[2]),
  });
}

/** From each row of the last axis, the elements at that row's `indices`. */
export function pick(x: Value, indices: Indices): Value {
  const y = apply('GatherElements', [x, indices], { type: 'float32', shape: indices.shape }, { axis: -1 });
  return differentiable(y, [
    x,
    (gradient) =>
      apply('ScatterElements', [zeros(x, gradient), indices, gradient], x, { axis: -1, reduction: 'add' }),
  ]);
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

/** The `k` largest of the last axis, largest first. */
export function topK(x: Value, k: number): { values: Value; indices: Value<'int64'> } {
  const shape = x.shape.with(-1, k);
  const results = [{ type: 'float32', shape } as const, { type: 'int64', shape } as const];
  const [values, indices] = x.graph.node('TopK', [x, x.graph.literal('int64', [k])], results);
  return { values: values as Value, indices: indices as Value<'int64'> };
}
