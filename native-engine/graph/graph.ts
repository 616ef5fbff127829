export type DataType = 'float32' | 'int32' | 'int64' | 'int8' | 'uint8' | 'bool';

/** A size that is fixed, or a name for one that each run decides. Equal names promise equal sizes. */
export type Dim = number | string;

/** A tensor in a graph under construction. */
export interface Value<T extends DataType = 'float32'> {
  readonly graph: Graph;
  readonly name: string;
  readonly type: T;
  readonly shape: readonly Dim[];
}

export type AnyValue = Value<DataType>;

/** An integer, a list of them, a float or a word. */
export type Attribute = number | readonly number[] | { readonly float: number } | string;

export interface Node {
  /** An ONNX operator, or `com.microsoft:Name` for one of ONNX Runtime's own. */
  readonly op: string;
  readonly inputs: readonly (AnyValue | undefined)[];
  readonly outputs: readonly AnyValue[];
  readonly attributes: Readonly<Record<string, Attribute>>;
}

/** An input of an operation, and how the gradient of the result gives that input's share. */
export type Rule = readonly [input: Value, pullback: (gradient: Value) => Value];

/** A stretch of a file that ONNX Runtime reads or maps by itself. */
export interface FileRange {
  readonly file: string;
  readonly offset: number;
  readonly length: number;
}

export interface Constant {
  readonly value: AnyValue;
  readonly data: Uint8Array | FileRange;
}

export const ARRAY_OF = {
  float32: Float32Array,
  int32: Int32Array,
  int64: BigInt64Array,
  int8: Int8Array,
  uint8: Uint8Array,
  bool: Uint8Array,
} as const;

export function bytesOf(view: ArrayBufferView): Uint8Array {
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}

/** Records operations in the order in which they can run. The other modules here add to it. */
export class Graph {
  readonly inputs: AnyValue[] = [];
  readonly nodes: Node[] = [];
  readonly constants = new Map<string, Constant>();
  readonly rules = new Map<AnyValue, readonly Rule[]>();

  input<T extends DataType>(name: string, type: T, shape: readonly Dim[]): Value<T> {
    const value = { graph: this, name, type, shape };
    this.inputs.push(value);
    return value;
  }

  /** A constant that lies in a file. Asking twice for one name gives one constant. */
  stored<T extends DataType>(name: string, type: T, shape: readonly number[], data: FileRange): Value<T> {
    return this.#constant(name, type, shape, data);
  }

  /** A small constant: a scalar, or a vector. */
  literal<T extends DataType>(type: T, numbers: number | readonly number[]): Value<T> {
    const list = typeof numbers === 'number' ? [numbers] : numbers;
    const Narrow = ARRAY_OF[type as Exclude<DataType, 'int64'>];
    const array = type === 'int64' ? BigInt64Array.from(list, BigInt) : new Narrow(list);
    const shape = typeof numbers === 'number' ? [] : [list.length];
    return this.#constant(`${type}${JSON.stringify(numbers)}`, type, shape, bytesOf(array));
  }

  /** Adds a node, with one output for each type and shape in `results`. */
  node(
    op: string,
    inputs: Node['inputs'],
    results: readonly Pick<AnyValue, 'type' | 'shape'>[],
    attributes: Node['attributes'] = {},
  ): AnyValue[] {
    const outputs = results.map(({ type, shape }, index) => ({
      graph: this,
      name: `${op}_${this.nodes.length}_${index}`,
      type,
      shape,
    }));
    this.nodes.push({ op, inputs, outputs, attributes });
    return outputs;
  }

  producerOf(value: AnyValue): Node | undefined {
    return this.nodes.findLast((node) => node.outputs.includes(value));
  }

  #constant<T extends DataType>(
    name: string,
    type: T,
    shape: readonly number[],
    data: Constant['data'],
  ): Value<T> {
    if (!this.constants.has(name))
      this.constants.set(name, { value: { graph: this, name, type, shape }, data });
    return this.constants.get(name)?.value as Value<T>;
  }
}

/** Adds a node with one output, to the graph of its first input. */
export function apply<T extends DataType>(
  op: string,
  inputs: readonly [AnyValue, ...Node['inputs']],
  result: Pick<Value<T>, 'type' | 'shape'>,
  attributes?: Node['attributes'],
): Value<T> {
  return inputs[0].graph.node(op, inputs, [result], attributes)[0] as Value<T>;
}

/** Says how `y` is differentiated. For the result of several nodes, this replaces going back through them. */
export function differentiable(y: Value, ...rules: Rule[]): Value {
  y.graph.rules.set(y, rules);
  return y;
}
