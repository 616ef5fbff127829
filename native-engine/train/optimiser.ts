import { concat, filled, reshape, slice } from '../graph/arrange.ts';
import { gradients } from '../graph/gradients.ts';
import type { Graph, Value } from '../graph/graph.ts';
import { add, divide, ifLess, multiply, sqrt, subtract, sumOfSquares } from '../graph/ops.ts';
import { sizeOf, type Shape } from '../model/layout.ts';
import { next } from '../runtime/session.ts';

/** Adam, with gradients clipped to a norm of 1. With a `beta1` of 0 it keeps no first moment. */
export interface OptimiserSettings {
  readonly beta1: number;
  readonly beta2: number;
}

/** A stretch of the parameters that the optimiser treats as one vector. */
export interface Group {
  readonly start: number;
  readonly length: number;
}

/** Few enough to need few nodes, and small enough to stay in the processor's cache. A larger weight is its own group. */
const GROUP_SIZE = 1 << 17;
const EPSILON = 1e-8;

/** The names of the state's arrays: the parameters, then their moments. */
export function stateNames({ beta1 }: OptimiserSettings): string[] {
  return ['values', 'second', ...(beta1 > 0 ? ['first'] : [])];
}

/** The trainable weights of a graph, as inputs `values0`, `values1`…, one for each group. */
export class Parameters {
  readonly groups: Group[] = [];
  readonly byName = new Map<string, Value>();
  readonly #vectors: Value[] = [];
  readonly #paces: Value[] = [];
  readonly #members: string[][] = [];

  /** `paces` multiply the learning rate of the weights that have one. */
  constructor(graph: Graph, layout: ReadonlyMap<string, Shape>, paces: ReadonlyMap<string, number>) {
    let start = 0;
    for (const [name, shape] of layout) {
      const [last, length] = [this.groups.at(-1), sizeOf(shape)];
      if (last && last.length + length <= GROUP_SIZE) {
        this.groups[this.groups.length - 1] = { start: last.start, length: last.length + length };
        this.#members[this.groups.length - 1].push(name);
      } else {
        this.groups.push({ start, length });
        this.#members.push([name]);
      }
      start += length;
    }
    this.#members.forEach((names, group) => {
      const vector = graph.input(`values${group}`, 'float32', [this.groups[group].length]);
      this.#vectors.push(vector);
      const paceOf = (name: string): Value =>
        filled(graph, paces.get(name) ?? 1, names.length > 1 ? sizeOf(layout.get(name) as Shape) : 1);
      this.#paces.push(concat(names.map(paceOf)));
      let offset = 0;
      for (const name of names) {
        const shape = layout.get(name) as Shape;
        this.byName.set(
          name,
          reshape(names.length > 1 ? slice(vector, offset, sizeOf(shape)) : vector, shape),
        );
        offset += sizeOf(shape);
      }
    });
  }

  /** The gradient of `loss`, one vector for each group. */
  gradients(loss: Value): Value[] {
    const all = gradients(loss, [...this.byName.values()]).values();
    return this.#members.map((names) =>
      concat([
        ...all.take(names.length).map((gradient) => reshape(gradient, [sizeOf(gradient.shape as Shape)])),
      ]),
    );
  }

  /**
   * The next state, by the names that `Session.update` wants. Its inputs are `rate`, with Adam's bias correction
   * in it, and `worstLoss`. A step is not applied unless its loss is below that and its gradient is finite.
   */
  step(loss: Value, { beta1, beta2 }: OptimiserSettings): Record<string, Value> {
    const { graph } = loss;
    const [rate, worstLoss] = ['rate', 'worstLoss'].map((name) => graph.input(name, 'float32', []));
    const [zero, one] = [0, 1].map((number) => graph.literal('float32', number));
    const raw = this.gradients(loss);
    const norm = sqrt(raw.map((gradient) => sumOfSquares(gradient)).reduce((a, b) => add(a, b)));
    // Infinity or NaN in the norm spoils the loss, so that one test serves for both.
    const checked = add(loss, multiply(norm, 0));
    const ifSound = (yes: Value, no: Value): Value => ifLess(checked, worstLoss, yes, no);
    const clip = ifLess(norm, one, one, divide(one, norm));
    const stride = ifSound(rate, zero);

    const state: Record<string, Value> = {};
    raw.forEach((unclipped, group) => {
      const average = (name: string, beta: number, value: Value): Value => {
        const before = graph.input(`${name}${group}`, 'float32', value.shape);
        return (state[next(before.name)] = add(multiply(before, beta), multiply(value, 1 - beta)));
      };
      const gradient = ifSound(multiply(unclipped, clip), zero);
      const size = add(sqrt(average('second', beta2, multiply(gradient, gradient))), EPSILON);
      const direction = divide(beta1 > 0 ? average('first', beta1, gradient) : gradient, size);
      const values = this.#vectors[group];
      state[next(values.name)] = subtract(values, multiply(direction, multiply(this.#paces[group], stride)));
    });
    return state;
  }
}
