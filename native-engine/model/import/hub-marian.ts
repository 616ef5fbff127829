import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Checkpoint } from '../checkpoint.ts';
import type { Side, StackConfig, TransformerConfig } from '../config.ts';
import { HUB_CONFIG } from './file-names.ts';
import { indexHubWeights } from './hub-weights.ts';
import { MARIAN, marianCheckpoint, marianStack, type MarianText, type MarianVocabulary } from './marian.ts';
import { readModelCard, statedLanguages } from './model-card.ts';
import { readJson } from './model-file.ts';
import { checkedIds, dimension, layerCount, tokenId } from './settings.ts';
import { mapWeights, type Source } from './weights-file.ts';

/** Defaults are those of Transformers' MarianConfig. */
const Settings = z.object({
  vocab_size: dimension,
  decoder_vocab_size: dimension.nullish(),
  d_model: dimension,
  encoder_layers: layerCount,
  decoder_layers: layerCount,
  encoder_attention_heads: dimension,
  decoder_attention_heads: dimension,
  encoder_ffn_dim: dimension,
  decoder_ffn_dim: dimension,
  activation_function: z.enum(['relu', 'swish', 'silu', 'gelu']).default('gelu'),
  scale_embedding: z.boolean().default(false),
  share_encoder_decoder_embeddings: z.boolean().default(true),
  tie_word_embeddings: z.boolean().default(true),
  decoder_start_token_id: tokenId,
  eos_token_id: tokenId.default(0),
  max_position_embeddings: dimension.default(1024),
});
type Settings = z.infer<typeof Settings>;

const TokenizerSettings = z.object({
  source_lang: z.string().nullish(),
  target_lang: z.string().nullish(),
  separate_vocabs: z.boolean().optional(),
});

function configOf(path: string, settings: Settings): TransformerConfig {
  const { d_model: width, share_encoder_decoder_embeddings: shared } = settings;
  const stack = (side: Side): StackConfig =>
    marianStack(path, width, {
      layers: settings[`${side}_layers`],
      heads: settings[`${side}_attention_heads`],
      feedForward: settings[`${side}_ffn_dim`],
      vocabulary: (side === 'decoder' && !shared && settings.decoder_vocab_size) || settings.vocab_size,
    });
  return checkedIds(path, {
    ...MARIAN,
    width,
    encoder: stack('encoder'),
    decoder: stack('decoder'),
    activation: settings.activation_function === 'silu' ? 'swish' : settings.activation_function,
    embeddingScale: settings.scale_embedding ? Math.sqrt(width) : 1,
    tied: settings.tie_word_embeddings ? (shared ? 'all' : 'target') : shared ? 'inputs' : 'none',
    // Converted models have a zero row here. One that Transformers trained may not, and was trained with its row.
    startId: settings.decoder_start_token_id,
    endId: settings.eos_token_id,
    maxLength: settings.max_position_embeddings,
  });
}

const table = (side: string): string => `model.${side}.embed_tokens.weight`;

/** A tied output layer never comes from `lm_head`, which some checkpoints carry in a stale state. */
const TABLES: Partial<Record<string, string[]>> = {
  embedding: ['model.shared.weight', table('encoder'), table('decoder')],
  'encoder.embedding': [table('encoder')],
  'decoder.embedding': [table('decoder')],
  'output.embedding': ['lm_head.weight'],
  'output.bias': ['final_logits_bias'],
};

function moduleOf(block: string, part: string): string {
  if (block === 'feed') return part === 'norm' ? 'final_layer_norm' : part === 'in' ? 'fc1' : 'fc2';
  const attention = block === 'self' ? 'self_attn' : 'encoder_attn';
  return part === 'norm' ? `${attention}_layer_norm` : `${attention}.${part === 'out' ? part : part[0]}_proj`;
}

export function marianSource(name: string): Source {
  const [side, layer, block, part, kind] = name.split('.');
  return { names: TABLES[name] ?? [`model.${side}.layers.${layer}.${moduleOf(block, part)}.${kind}`] };
}

function readVocabulary(path: string): MarianVocabulary {
  const entries: string[] = [];
  for (const [entry, id] of Object.entries(readJson(path, z.record(z.string(), tokenId))))
    entries[id] = entry;
  return { path, entries };
}

function readText(folder: string, settings: z.infer<typeof TokenizerSettings>): MarianText {
  const source = readVocabulary(join(folder, 'vocab.json'));
  const card = readModelCard(folder);
  return {
    source,
    target: settings.separate_vocabs ? readVocabulary(join(folder, 'target_vocab.json')) : source,
    from: [...new Set([...statedLanguages(settings.source_lang), ...card.from])],
    to: [...new Set([...statedLanguages(settings.target_lang), ...card.to])],
    normalised: card.normalised,
  };
}

export function readMarianConfig(path: string): TransformerConfig {
  return configOf(path, readJson(path, Settings));
}

export function openHubMarian(folder: string): Checkpoint {
  const configPath = join(folder, HUB_CONFIG);
  const config = readMarianConfig(configPath);
  const weights = indexHubWeights(folder);
  const tokenizerPath = [join(folder, 'tokenizer_config.json')].filter(existsSync);
  const text = readText(
    folder,
    tokenizerPath.length > 0 ? readJson(tokenizerPath[0], TokenizerSettings) : {},
  );
  return marianCheckpoint(folder, text, {
    config,
    files: [configPath, weights.path, ...tokenizerPath],
    openWeights: mapWeights(weights, config, marianSource),
  });
}
