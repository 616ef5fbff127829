import type { DataType, Graph, Value } from '../graph/graph.ts';
import { matmulInt8, quantizeRows, type QuantizedRows } from '../graph/int8.ts';
import { matmul } from '../graph/products.ts';
import type { Form, Prepared } from './prepare.ts';
import type { Weights } from './transformer.ts';

/** Weights as constants of `graph` that lie in a prepared file. */
export function preparedWeights(graph: Graph, { tensors, precision }: Prepared): Weights {
  const stored = <T extends DataType = 'float32'>(name: string, form: Form): Value<T> => {
    const tensor = tensors.get(name)?.get(form);
    if (!tensor) throw new Error(`The prepared model has no ${form} form of ${name}.`);
    return graph.stored(`${name}.${form}`, tensor.type as T, tensor.shape, tensor.range);
  };
  const quantized = new Map<Value, QuantizedRows>();

  return {
    exact: precision === 'fp32',
    tensor: (name) => stored(name, 'plain'),
    multiply(x, name) {
      if (precision === 'fp32') return matmul(x, stored(name, 'transposed'));
      // After a ReLU no bit need be spent on a sign.
      const rows = quantized.get(x) ?? quantizeRows(x, graph.producerOf(x)?.op !== 'Relu');
      quantized.set(x, rows);
      return matmulInt8(rows, stored(name, 'integers'), stored(name, 'scales'));
    },
  };
}
