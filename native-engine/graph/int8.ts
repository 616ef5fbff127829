import { transpose } from './arrange.ts';
import { apply, differentiable, type Value } from './graph.ts';
import { abs, divide, max, multiply } from './ops.ts';
import { mismatch } from './shapes.ts';

/**
 * Processors without VNNI add two byte products in 16 bits, which overflows for weights beyond ±63.
 * Within that range the sums are exact, and so the same on every processor.
 */
const WEIGHT_PEAK = 63;

/** Turns a `[outputs, inputs]` matrix into `[inputs, outputs]` integers, with a scale for each output. */
export function quantizeMatrix(
  matrix: Float32Array,
  outputs: number,
): { integers: Int8Array; scales: Float32Array } {
  const inputs = matrix.length / outputs;
  const integers = new Int8Array(matrix.length);
  const scales = new Float32Array(outputs);
  for (let output = 0; output < outputs; output++) {
    const row = matrix.subarray(output * inputs, (output + 1) * inputs);
    let peak = 0;
    for (let input = 0; input < inputs; input++) peak = Math.max(peak, Math.abs(row[input]));
    scales[output] = peak / WEIGHT_PEAK || 1;
    const inverse = 1 / scales[output];
    for (let input = 0; input < inputs; input++) {
      integers[input * outputs + output] = Math.floor(row[input] * inverse + 0.5);
    }
  }
  return { integers, scales };
}

export interface QuantizedRows {
  readonly original: Value;
  readonly bytes: Value<'uint8'>;
  readonly step: Value;
  readonly zero: Value<'uint8'>;
  readonly peaks: Value;
}

/** Gives each row its own scale, so that a sentence's result does not depend on its batch mates. */
export function quantizeRows(x: Value, signed: boolean): QuantizedRows {
  // A row of zeros gives NaN here and so arbitrary bytes, but its product is then multiplied by 0.
  const peaks = max(signed ? abs(x) : x);
  const step = x.graph.literal('float32', signed ? 1 / 127 : 1 / 255);
  const zero = x.graph.literal('uint8', signed ? 128 : 0);
  const bytes = apply('QuantizeLinear', [divide(x, peaks), step, zero], { type: 'uint8', shape: x.shape });
  return { original: x, bytes, step, zero, peaks };
}

/** The product of quantised rows with a matrix from `quantizeMatrix`. Its gradient is an int8 product too. */
export function matmulInt8(rows: QuantizedRows, integers: Value<'int8'>, scales: Value): Value {
  const { original, bytes, step, zero, peaks } = rows;
  if (bytes.shape.at(-1) !== integers.shape[0]) throw mismatch('MatMul', bytes.shape, integers.shape);
  const result = { type: 'float32', shape: bytes.shape.with(-1, integers.shape[1]) } as const;
  // The CPU's kernel takes a scale for each row, which spares a node for each product.
  const product = apply(
    'com.microsoft:MatMulIntegerToFloat',
    [bytes, integers, peaks, multiply(scales, step), zero],
    result,
  );
  return differentiable(product, [
    original,
    (gradient) =>
      matmulInt8(
        quantizeRows(multiply(gradient, scales), true),
        transpose(integers),
        bytes.graph.literal('float32', 1),
      ),
  ]);
}
