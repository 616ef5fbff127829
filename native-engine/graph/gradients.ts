import type { AnyValue, Value } from './graph.ts';
import { add } from './ops.ts';

/**
 * Reverse-mode differentiation: adds to the graph the gradient of the scalar `loss` for each of `parameters`.
 * Only what depends on a parameter is gone back through, so a frozen part of a model costs nothing.
 */
export function gradients(loss: Value, parameters: readonly Value[]): Value[] {
  const { graph } = loss;
  const varying = new Set<AnyValue | undefined>(parameters);
  for (const { inputs, outputs } of graph.nodes) {
    if (inputs.some((input) => varying.has(input))) for (const output of outputs) varying.add(output);
  }

  const totals = new Map<AnyValue, Value>([[loss, graph.literal('float32', 1)]]);
  for (const { op, outputs } of graph.nodes.toReversed()) {
    for (const output of outputs) {
      const gradient = totals.get(output);
      if (!gradient || parameters.includes(output as Value)) continue;
      const rules = graph.rules.get(output);
      if (!rules) throw new Error(`${op} has no gradient.`);
      for (const [input, pullback] of rules) {
        if (!varying.has(input)) continue;
        const [part, before] = [pullback(gradient), totals.get(input)];
        totals.set(input, before ? add(before, part) : part);
      }
    }
  }
  return parameters.map((parameter) => {
    const total = totals.get(parameter);
    if (!total) throw new Error(`The loss does not depend on ${parameter.name}.`);
    return total;
  });
}
