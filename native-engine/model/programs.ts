import { attend, attendFused, type Memory } from '../graph/attention.ts';
import type { Dim, Graph, Value } from '../graph/graph.ts';
import { gather, gatherPairs, squeeze, pad, reshape, scatter, unsqueeze, widen } from '../graph/arrange.ts';
import { add, mean, scale } from '../graph/ops.ts';
import { next, type Program, type RunSettings } from '../runtime/session.ts';
import type { TransformerConfig } from './config.ts';
import { paddingInput, tokenInputs } from './inputs.ts';
import { predict, type Predictions } from './output.ts';
import type { Transformer } from './transformer.ts';

/** The names of what the encoder hands to the decoder, and of what one step hands to the next. */
export function layerNames({ decoder }: TransformerConfig, kind: 'memory' | 'cache'): string[] {
  return Array.from({ length: decoder.layers }, (_, layer) => [
    `${kind}Keys${layer}`,
    `${kind}Values${layer}`,
  ]).flat();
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

/** Keys or values → those of the `kept` sentences, with `pads` zeros as ONNX's Pad takes them. */
export function resizeProgram(graph: Graph, { config }: Transformer): Program {
  const { heads, headWidth } = config.decoder;
  const tensor = graph.input('tensor', 'float32', ['sentences', heads, 'keys', headWidth]);
  const kept = gather(tensor, graph.input('kept', 'int32', ['kept']));
  return {
    outputs: {},
    state: { resized: pad(kept, graph.input('pads', 'int32', [8]), kept.shape.with(2, 'padded')) },
  };
}

/**
 * One decoder step. A row is a live hypothesis, and sentences may have different numbers of them.
 * - `rowOfSlot` `[sentences, slots, 2]` and `slotOfRow` `[rows, 1, 2]` group the rows by sentence, so that they
 *   share its memory and its cache, as extra query positions.
 * - `cells` `[rows, heads, 3]` says where in the cache each row's key and value go, and `cellMask`
 *   which cells each slot sees.
 *
 * Gives the `Predictions` for `asked` `[rows, 1, any]`, and `attention` `[rows, 1, source]`, the mean of `alignmentLayers`.
 * The GPU keeps the whole new cache. The CPU gives only the rows for `cells`, as each result is copied on its way out.
 */
export function stepProgram(
  graph: Graph,
  transformer: Transformer,
  alignmentLayers: readonly number[],
  device: RunSettings['device'],
): Program {
  const { config } = transformer;
  const { heads, headWidth } = config.decoder;
  const factor = transformer.attentionScale('decoder');
  const rowOfSlot = widen(graph.input('rowOfSlot', 'int32', ['sentences', 'slots', 2]));
  const slotOfRow = widen(graph.input('slotOfRow', 'int32', ['rows', 1, 2]));
  const toSlots = (x: Value): Value => gatherPairs(x, rowOfSlot);
  const toRows = (grouped: Value): Value => gatherPairs(grouped, slotOfRow);
  const cells = widen(graph.input('cells', 'int32', ['rows', heads, 3]));
  const fresh: Value[] = [];
  const store = (cached: Value, x: Value): Value =>
    scatter(cached, cells, fresh[fresh.push(reshape(x, ['rows', heads, headWidth])) - 1]);
  const cellMask = graph.input('cellMask', 'float32', ['sentences', 1, 'slots', 'cells']);
  const padding = paddingInput(graph, 'slots');
  const memory = layerInputs(graph, config, 'memory', 'source');
  const cache = layerInputs(graph, config, 'cache', 'cells');
  const attention: Value[] = [];

  const states = transformer.decode(
    tokenInputs(graph, config, 'decoder', ['rows', 1], ['sentences', 'slots', 'cells']),
    cellMask,
    ([queries, keys, values], bias, layer) => {
      cache[layer] = { keys: store(cache[layer].keys, keys), values: store(cache[layer].values, values) };
      return toRows(attendFused(toSlots(queries), cache[layer], bias, factor));
    },
    (queries, layer) => {
      const grouped = toSlots(queries);
      if (!alignmentLayers.includes(layer))
        return toRows(attendFused(grouped, memory[layer], padding, factor));
      const { output, weights } = attend(grouped, memory[layer], padding, factor);
      attention.push(weights);
      return toRows(output);
    },
  );

  return {
    outputs: {
      ...predict(transformer, states, graph.input('asked', 'int32', ['rows', 1, 'asked'])),
      ...(device === 'cpu' &&
        Object.fromEntries(layerNames(config, 'cache').map((name, index) => [next(name), fresh[index]]))),
      attention: toRows(
        squeeze(
          scale(
            mean(
              attention.reduce((a, b) => add(a, b)),
              1,
            ),
            1 / attention.length,
          ),
          1,
        ),
      ),
    },
    state: device === 'gpu' ? named(layerNames(config, 'cache').map(next), cache) : {},
  };
}

/**
 * Whole pairs at once, from `pairFeeds`: the predictions with each target token asked for, and each decoder
 * layer's attention `[sentences, 1, target, source]`.
 */
export function forced(graph: Graph, transformer: Transformer): Predictions & { attention: Value[] } {
  const { config } = transformer;
  const padding = paddingInput(graph);
  const memory = transformer.encode(tokenInputs(graph, config, 'encoder', ['sentences', 'source']), padding);
  const attention: Value[] = [];
  const states = transformer.decode(
    tokenInputs(graph, config, 'decoder', ['sentences', 'target']),
    graph.input('causalMask', 'float32', ['target', 'target']),
    transformer.wholeAttention('decoder'),
    (queries, layer) => {
      const { output, weights } = attend(
        queries,
        memory[layer],
        padding,
        transformer.attentionScale('decoder'),
      );
      attention.push(mean(weights, 1));
      return output;
    },
  );
  const labels = unsqueeze(graph.input('labels', 'int32', ['sentences', 'target']), 2);
  return { ...predict(transformer, states, labels), attention };
}

/** What `forced` gives, with the attention as `attention0`, `attention1`… */
export function scoringProgram(graph: Graph, transformer: Transformer): Program {
  const { attention, ...predictions } = forced(graph, transformer);
  return {
    outputs: {
      ...predictions,
      ...Object.fromEntries(attention.map((weights, layer) => [`attention${layer}`, weights])),
    },
  };
}

function layerInputs(graph: Graph, config: TransformerConfig, kind: 'memory' | 'cache', keys: Dim): Memory[] {
  const { layers, heads, headWidth } = config.decoder;
  const inputs = layerNames(config, kind).map((name) =>
    graph.input(name, 'float32', ['sentences', heads, keys, headWidth]),
  );
  return Array.from({ length: layers }, (_, layer) => ({
    keys: inputs[2 * layer],
    values: inputs[2 * layer + 1],
  }));
}

function named(names: string[], layers: Memory[]): Record<string, Value> {
  const values = layers.flatMap(({ keys, values }) => [keys, values]);
  return Object.fromEntries(names.map((name, index) => [name, values[index]]));
}
