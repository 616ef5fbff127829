import { create, toBinary, type MessageInitShape } from '@bufbuild/protobuf';
import {
  AttributeProto_AttributeType as AttributeType,
  ModelProtoSchema,
  TensorProto_DataLocation as DataLocation,
  TensorProto_DataType as OnnxType,
  type AttributeProtoSchema,
  type NodeProtoSchema,
  type TensorProtoSchema,
  type ValueInfoProtoSchema,
} from 'onnx-buf';
import type { AnyValue, Attribute, Constant, Node } from './graph.ts';

/** A graph's results, by the names under which a run returns them. */
export type Outputs = Readonly<Record<string, AnyValue>>;

const ONNX_TYPE = {
  float32: OnnxType.FLOAT,
  int32: OnnxType.INT32,
  int64: OnnxType.INT64,
  int8: OnnxType.INT8,
  uint8: OnnxType.UINT8,
  bool: OnnxType.BOOL,
};

/** The ONNX model that computes `outputs`. It has only the nodes, inputs and constants that they need. */
export function toOnnx(outputs: Outputs): Uint8Array {
  const results = Object.values(outputs);
  const { graph } = results[0];
  const needed = new Set<AnyValue | undefined>(results);
  const nodes = graph.nodes
    .toReversed()
    .filter((node) => {
      if (!node.outputs.some((output) => needed.has(output))) return false;
      for (const input of node.inputs) needed.add(input);
      return true;
    })
    .reverse();
  const outputNames = new Map(Object.entries(outputs).map(([name, value]) => [value, name]));
  const nameOf = (value: AnyValue | undefined): string =>
    value ? (outputNames.get(value) ?? value.name) : '';

  const model = create(ModelProtoSchema, {
    irVersion: 9n,
    opsetImport: [
      { domain: '', version: 18n },
      { domain: 'com.microsoft', version: 1n },
    ],
    graph: {
      name: 'tulka',
      node: nodes.map((node) => nodeProto(node, nameOf)),
      input: graph.inputs.filter((input) => needed.has(input)).map((input) => valueProto(input.name, input)),
      output: Object.entries(outputs).map(([name, value]) => valueProto(name, value)),
      initializer: [...graph.constants.values()].filter(({ value }) => needed.has(value)).map(constantProto),
    },
  });
  return toBinary(ModelProtoSchema, model);
}

function nodeProto(
  node: Node,
  nameOf: (value?: AnyValue) => string,
): MessageInitShape<typeof NodeProtoSchema> {
  const [opType, domain] = node.op.split(':').reverse();
  return {
    opType,
    domain,
    input: node.inputs.map(nameOf),
    output: node.outputs.map(nameOf),
    attribute: Object.entries(node.attributes).map(([name, value]) => attributeProto(name, value)),
  };
}

function attributeProto(name: string, value: Attribute): MessageInitShape<typeof AttributeProtoSchema> {
  if (typeof value === 'number') return { name, type: AttributeType.INT, i: BigInt(value) };
  if (typeof value === 'string')
    return { name, type: AttributeType.STRING, s: new TextEncoder().encode(value) };
  if ('float' in value) return { name, type: AttributeType.FLOAT, f: value.float };
  return { name, type: AttributeType.INTS, ints: value.map(BigInt) };
}

function valueProto(name: string, { type, shape }: AnyValue): MessageInitShape<typeof ValueInfoProtoSchema> {
  const dim = shape.map((size) => ({
    value:
      typeof size === 'number'
        ? ({ case: 'dimValue', value: BigInt(size) } as const)
        : ({ case: 'dimParam', value: size } as const),
  }));
  return {
    name,
    type: { value: { case: 'tensorType', value: { elemType: ONNX_TYPE[type], shape: { dim } } } },
  };
}

function constantProto({ value, data }: Constant): MessageInitShape<typeof TensorProtoSchema> {
  const tensor = { name: value.name, dataType: ONNX_TYPE[value.type], dims: value.shape.map(BigInt) };
  if (data instanceof Uint8Array) return { ...tensor, rawData: data as Uint8Array<ArrayBuffer> };
  const place = { location: data.file, offset: data.offset, length: data.length };
  const externalData = Object.entries(place).map(([key, entry]) => ({ key, value: String(entry) }));
  return { ...tensor, dataLocation: DataLocation.EXTERNAL, externalData };
}
