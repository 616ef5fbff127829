import { apply, differentiable, type Value } from './graph.ts';
import { add, divide, mean, multiply, sqrt, subtract, sumTo } from './ops.ts';

/** Over the last axis: to mean 0 and variance 1, then scaled and shifted. */
export function layerNorm(x: Value, weight: Value, bias: Value, epsilon: number): Value {
  const y = apply('LayerNormalization', [x, weight, bias], x, { epsilon: { float: epsilon } });
  const centre = (value: Value): Value => subtract(value, mean(value));
  const { byInput, byWeight } = scalingGradients(centre(x), weight, epsilon);
  return differentiable(
    y,
    [x, (gradient) => centre(byInput(gradient))],
    [weight, byWeight],
    [bias, (gradient) => sumTo(gradient, bias.shape)],
  );
}

/** Over the last axis: to a root mean square of 1, then scaled. */
export function rmsNorm(x: Value, weight: Value, epsilon: number): Value {
  const y = apply('SimplifiedLayerNormalization', [x, weight], x, { epsilon: { float: epsilon } });
  const { byInput, byWeight } = scalingGradients(x, weight, epsilon);
  return differentiable(y, [x, byInput], [weight, byWeight]);
}

/** Of `x` divided by its root mean square and multiplied by `weight`. */
function scalingGradients(
  x: Value,
  weight: Value,
  epsilon: number,
): Record<'byInput' | 'byWeight', (gradient: Value) => Value> {
  const size = sqrt(add(mean(multiply(x, x)), epsilon));
  const unit = divide(x, size);
  return {
    byInput(gradient) {
      const weighted = multiply(gradient, weight);
      return divide(subtract(weighted, multiply(unit, mean(multiply(weighted, unit)))), size);
    },
    byWeight: (gradient) => sumTo(multiply(gradient, unit), weight.shape),
  };
}
