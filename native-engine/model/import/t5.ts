import { join } from 'node:path';
import { z } from 'zod';
import { subwordTokenizer } from '../../text/subword-tokenizer.ts';
import type { Checkpoint } from '../checkpoint.ts';
import type { StackConfig, TransformerConfig } from '../config.ts';
import { leadFor, pairsOf, type Direction } from './directions.ts';
import { HUB_CONFIG } from './file-names.ts';
import { indexHubWeights } from './hub-weights.ts';
import { ModelFileError, readJson } from './model-file.ts';
import { loadSentencePiece } from './sentencepiece-file.ts';
import { dimension, layerCount, tokenId, checkedIds } from './settings.ts';
import { mapWeights, type Source } from './weights-file.ts';

/** Defaults are those of Transformers' T5Config. */
const Settings = z.object({
  vocab_size: dimension,
  d_model: dimension,
  d_kv: dimension,
  d_ff: dimension,
  num_heads: dimension,
  num_layers: layerCount,
  num_decoder_layers: layerCount.nullish(),
  relative_attention_num_buckets: dimension.default(32),
  relative_attention_max_distance: dimension.default(128),
  layer_norm_epsilon: z.number().positive().default(1e-6),
  feed_forward_proj: z.string().default('relu'),
  tie_word_embeddings: z.boolean().default(true),
  scale_decoder_outputs: z.boolean().optional(),
  decoder_start_token_id: tokenId.default(0),
  eos_token_id: tokenId.default(1),
  n_positions: dimension.default(512),
  task_specific_params: z.record(z.string(), z.object({ prefix: z.string().optional() })).nullish(),
});
type Settings = z.infer<typeof Settings>;

function configOf(settings: Settings): TransformerConfig {
  const stack = (layers: number): StackConfig => ({
    layers,
    heads: settings.num_heads,
    headWidth: settings.d_kv,
    feedForward: settings.d_ff,
    vocabulary: settings.vocab_size,
  });
  return {
    width: settings.d_model,
    encoder: stack(settings.num_layers),
    decoder: stack(settings.num_decoder_layers ?? settings.num_layers),
    norm: 'rms',
    normPlace: 'pre',
    normEpsilon: settings.layer_norm_epsilon,
    positions: {
      kind: 'relative',
      buckets: settings.relative_attention_num_buckets,
      maxDistance: settings.relative_attention_max_distance,
    },
    activation: 'relu',
    biases: false,
    scaledAttention: false,
    embeddingScale: 1,
    outputScale:
      (settings.scale_decoder_outputs ?? settings.tie_word_embeddings) ? settings.d_model ** -0.5 : 1,
    tied: settings.tie_word_embeddings ? 'all' : 'inputs',
    startId: settings.decoder_start_token_id,
    endId: settings.eos_token_id,
    maxLength: settings.n_positions,
  };
}

export function t5Source(name: string): Source {
  if (name === 'embedding') return { names: ['shared.weight', 'encoder.embed_tokens.weight'] };
  if (name === 'output.embedding') return { names: ['lm_head.weight'] };
  const [side, layer, block, part] = name.split('.');
  if (layer === 'norm') return { names: [`${side}.final_layer_norm.weight`] };
  if (layer === 'positions')
    return { names: [`${side}.block.0.layer.0.SelfAttention.relative_attention_bias.weight`] };
  const place = (side === 'encoder' ? ['self', 'feed'] : ['self', 'cross', 'feed']).indexOf(block);
  const attention = `${block === 'self' ? 'Self' : 'EncDec'}Attention.${part[0]}`;
  const module = part === 'norm' ? 'layer_norm' : block === 'feed' ? `DenseReluDense.w${part[0]}` : attention;
  return { names: [`${side}.block.${layer}.layer.${place}.${module}.weight`] };
}

function directionsOf({ task_specific_params: tasks }: Settings): Direction<string>[] {
  return Object.entries(tasks ?? {}).flatMap(([task, { prefix = '' }]) => {
    const [, from, to] = /^translation_(\w+)_to_(\w+)$/.exec(task) ?? [];
    return from ? [{ from, to, lead: prefix }] : [];
  });
}

export function readT5Settings(path: string): Settings {
  const settings = readJson(path, Settings);
  if (settings.feed_forward_proj === 'relu') return settings;
  throw new ModelFileError(
    path,
    `T5 models with ${settings.feed_forward_proj} layers, such as T5 1.1 and Flan-T5, are not supported`,
  );
}

export function openT5(folder: string): Checkpoint {
  const configPath = join(folder, HUB_CONFIG);
  const settings = readT5Settings(configPath);
  const config = checkedIds(configPath, configOf(settings));
  const weights = indexHubWeights(folder);
  const piecesPath = join(folder, 'spiece.model');
  const directions = directionsOf(settings);

  return {
    config,
    files: [configPath, weights.path, piecesPath],
    pairs: pairsOf(directions),
    async loadTokenizer() {
      const model = await loadSentencePiece(piecesPath);
      if (model.pieces.length > settings.vocab_size)
        throw new ModelFileError(
          piecesPath,
          `it has ${model.pieces.length} pieces, but the model has only ${settings.vocab_size}`,
        );
      return subwordTokenizer(model, model, model.unknownId);
    },
    lead: (pair, tokenizer) =>
      directions.length === 0 ? [] : tokenizer.encodeSource(leadFor(directions, pair)).map(({ id }) => id),
    openWeights: mapWeights(weights, config, t5Source),
  };
}
