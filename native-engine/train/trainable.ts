import { Graph, type Value } from '../graph/graph.ts';
import { linear } from '../graph/products.ts';
import { adapted, adapterLayout } from '../model/adapter.ts';
import type { Checkpoint } from '../model/checkpoint.ts';
import type { OpenedModel } from '../model/choice.ts';
import type { TransformerConfig } from '../model/config.ts';
import { isProjection, weightLayout } from '../model/layout.ts';
import { prepare } from '../model/prepare.ts';
import { Transformer, type Weights } from '../model/transformer.ts';
import { preparedWeights } from '../model/weights.ts';
import { lossOf } from './loss.ts';
import { Parameters } from './optimiser.ts';

/** A loss, and what can be changed to lower it. */
export interface Trainable {
  readonly config: TransformerConfig;
  readonly parameters: Parameters;
  readonly loss: Value;
}

/** In a matrix of this size, both halves of an adapter learn at the same rate. */
const USUAL_SIZE = 0.4;
/** Even a weight that is all zeros must be able to move. */
const SMALLEST_SIZE = 0.01;

/**
 * The root mean square of weights, by name. It differs tenfold between models and between the matrices of
 * one, so each takes steps in proportion to its own, and one learning rate suits all.
 */
function sizesOf(checkpoint: Checkpoint, names: Iterable<string>): Map<string, number> {
  const weights = checkpoint.openWeights();
  try {
    const sizeOf = (values: Float32Array): number => {
      let squares = 0;
      for (let index = 0; index < values.length; index++) squares += values[index] ** 2;
      return Math.max(SMALLEST_SIZE, Math.sqrt(squares / values.length));
    };
    return new Map(Array.from(names, (name) => [name, sizeOf(weights.read(name))]));
  } finally {
    weights.close();
  }
}

/** The parameters are those of `weightLayout`. */
export function wholeModel(checkpoint: Checkpoint): Trainable {
  const { config } = checkpoint;
  const graph = new Graph();
  const layout = weightLayout(config);
  const parameters = new Parameters(graph, layout, sizesOf(checkpoint, layout.keys()));
  const tensor = (name: string): Value => parameters.byName.get(name) as Value;
  const weights: Weights = { exact: true, tensor, multiply: (x, name) => linear(x, tensor(name)) };
  return { config, parameters, loss: lossOf(graph, new Transformer(config, weights)) };
}

/** The parameters are those of `adapterLayout`. */
export function adapterOver({ checkpoint, precision, settings }: OpenedModel, rank: number): Trainable {
  const { config } = checkpoint;
  const graph = new Graph();
  const projections = [...weightLayout(config)]
    .filter(([name, shape]) => isProjection(name, shape))
    .map(([name]) => name);
  const paces = new Map(
    [...sizesOf(checkpoint, projections)].map(([name, size]) => [`${name}.up`, size / USUAL_SIZE]),
  );
  const parameters = new Parameters(graph, adapterLayout(config, rank), paces);
  const weights = adapted(
    preparedWeights(graph, prepare(checkpoint, precision, settings.folder)),
    parameters.byName,
  );
  return { config, parameters, loss: lossOf(graph, new Transformer(config, weights)) };
}
