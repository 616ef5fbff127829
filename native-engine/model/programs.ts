import { attend, attendToPast, type Memory } from '../graph/attention.ts';
import type { Dim, Graph, Value } from '../graph/graph.ts';
import {
  add,
  flatten,
  gather,
  logSoftmax,
  matmul,
  mean,
  pick,
  reshape,
  topK,
  transpose,
  unsqueeze,
} from '../graph/ops.ts';
import type { Program } from '../runtime/session.ts';
import type { TransformerConfig } from './config.ts';
import { paddingInput, tokenInputs } from './inputs.ts';
import { embeddingName } from './layout.ts';
import type { Transformer } from './transformer.ts';

/** How many next tokens a step offers for each hypothesis. */
const CANDIDATES = 32;

/** The names of what the encoder hands to the decoder, and of what one step hands to the next. */
export function layerNames({ decoder }: TransformerConfig, kind: 'memory' | 'past'): string[] {
  return Array.from({ length: decoder.layers }, (_, layer) => [
    `${kind}Keys${layer}`,
    `${kind}Values${layer}`,
  ]).flat();
}

/** The name of the output that is the next run's input `name`. */
export function next(name: string): string {
  return `${name}Next`;
}

/** Source tokens → memory. */
export function encoderProgram(graph: Graph, transformer: Transformer): Program {
  const { config } = transformer;
  const memory = transformer.encode(
    tokenInputs(graph, config, 'encoder', ['sentences', 'source']),
    paddingInput(graph),
  );
  return { outputs: {}, state: named(layerNames(config, 'memory'), memory) };
}

/** Memory and `kept` `[remaining]` → the memory of those sentences. */
export function pruneProgram(graph: Graph, { config }: Transformer): Program {
  const kept = graph.input('kept', 'int32', ['remaining']);
  const memory = memoryInputs(graph, config).map(({ keys, values }) => ({
    keys: gather(keys, kept),
    values: gather(values, kept),
  }));
  return { outputs: {}, state: named(layerNames(config, 'memory').map(next), memory) };
}

/**
 * One decoder step. A row is a live hypothesis, and sentences may have different numbers of them.
 * - `parents` `[rows]`: the row of the previous step that each continues.
 * - `rowOfSlot` `[sentences, slots]` and `slotOfRow` `[rows]`: the rows grouped by sentence, so that
 *   they share its memory as extra query positions.
 *
 * Gives `ids` and `logProbs` `[rows, 1, candidates]`, and `attention` `[rows, source]` of the token that entered.
 * With `rescore`, the output layer only shortlists, and the candidates are scored again in floats.
 */
export function stepProgram(
  graph: Graph,
  transformer: Transformer,
  alignmentLayer: number,
  rescore: boolean,
): Program {
  const { config } = transformer;
  const { heads, headWidth, vocabulary } = config.decoder;
  const factor = transformer.attentionScale('decoder');
  const parents = graph.input('parents', 'int32', ['rows']);
  const rowOfSlot = graph.input('rowOfSlot', 'int32', ['sentences', 'slots']);
  const slotOfRow = graph.input('slotOfRow', 'int32', ['rows']);
  const toRows = (grouped: Value, axis: number): Value =>
    gather(flatten(grouped, axis, 'allSlots'), slotOfRow);
  const padding = paddingInput(graph);
  const memory = memoryInputs(graph, config);
  const pastShape = ['parents', heads, 'past', headWidth];
  const past = layerInputs(graph, layerNames(config, 'past'), pastShape, pastShape);
  const attention: Value[] = [];

  const states = transformer.decode(
    tokenInputs(graph, config, 'decoder', ['rows', 1, 'steps']),
    (projections, bias, layer) => {
      const before = { keys: gather(past[layer].keys, parents), values: gather(past[layer].values, parents) };
      const after = attendToPast(projections, before, bias, factor, 'steps');
      past[layer] = after.past;
      return after.output;
    },
    (queries, layer) => {
      const { output, weights } = attend(
        gather(flatten(queries, 1, 'rows'), rowOfSlot),
        memory[layer],
        padding,
        factor,
      );
      attention.push(weights);
      return unsqueeze(toRows(output, 2), 1);
    },
  );

  const logits = transformer.logits(states);
  const best = topK(rescore ? logits : logSoftmax(logits), Math.min(CANDIDATES, vocabulary));
  return {
    outputs: {
      ids: best.indices,
      logProbs: rescore ? logSoftmax(exactLogits(transformer, states, best.indices)) : best.values,
      attention: toRows(mean(attention[alignmentLayer], 1), 3),
    },
    state: named(layerNames(config, 'past').map(next), past),
  };
}

/**
 * Whole pairs at once. Gives `logProbs` `[sentences, target, 1]` of the `labels`, and for each decoder
 * layer `attention0`… `[sentences, 1, target, source]`.
 */
export function scoringProgram(graph: Graph, transformer: Transformer): Program {
  const { config } = transformer;
  const padding = paddingInput(graph);
  const memory = transformer.encode(tokenInputs(graph, config, 'encoder', ['sentences', 'source']), padding);
  const outputs: Record<string, Value> = {};
  const states = transformer.decode(
    tokenInputs(graph, config, 'decoder', ['sentences', 'target']),
    transformer.maskedAttention('decoder', graph.input('causalMask', 'float32', ['target', 'target'])),
    (queries, layer) => {
      const { output, weights } = attend(
        queries,
        memory[layer],
        padding,
        transformer.attentionScale('decoder'),
      );
      outputs[`attention${layer}`] = mean(weights, 1);
      return output;
    },
  );
  const labels = unsqueeze(graph.input('labels', 'int32', ['sentences', 'target']), 2);
  return { outputs: { ...outputs, logProbs: pick(logSoftmax(transformer.logits(states)), labels) } };
}

/** The logits of `ids` `[rows, 1, candidates]` alone, from the unquantised table. */
function exactLogits({ config, weights }: Transformer, states: Value, ids: Value<'int64'>): Value {
  const table = gather(weights.tensor(embeddingName(config, 'output')), ids);
  const logits = reshape(matmul(table, transpose(unsqueeze(states, 2), [0, 1, 3, 2])), ids.shape);
  return config.biases ? add(logits, gather(weights.tensor('output.bias'), ids)) : logits;
}

function memoryInputs(graph: Graph, config: TransformerConfig): Memory[] {
  const { heads, headWidth } = config.decoder;
  const keys = ['sentences', heads, headWidth, 'source'];
  return layerInputs(graph, layerNames(config, 'memory'), keys, ['sentences', heads, 'source', headWidth]);
}

function layerInputs(graph: Graph, names: string[], keys: Dim[], values: Dim[]): Memory[] {
  return Array.from({ length: names.length / 2 }, (_, layer) => ({
    keys: graph.input(names[2 * layer], 'float32', keys),
    values: graph.input(names[2 * layer + 1], 'float32', values),
  }));
}

function named(names: string[], layers: Memory[]): Record<string, Value> {
  const values = layers.flatMap(({ keys, values }) => [keys, values]);
  return Object.fromEntries(names.map((name, index) => [name, values[index]]));
}
