import type { Side, TransformerConfig } from '../config.ts';
import { HUB_CONFIG } from '../import/file-names.ts';
import type { MarianVocabulary } from '../import/marian.ts';
import { readModelCard } from '../import/model-card.ts';
import { readVocabularies } from '../import/release.ts';
import type { SettingsFiles } from './hub-text.ts';

/** `<pad>` names the zero row that follows a release's last entry. */
function idsOf({ entries }: MarianVocabulary): Record<string, number> {
  return Object.fromEntries(entries.concat('<pad>').flatMap((entry, id) => [[entry, id]]));
}

/** What a Hugging Face folder would say of an original OPUS-MT release. */
export function releaseSettings(
  folder: string,
  names: readonly string[],
  config: TransformerConfig,
): SettingsFiles {
  const [source, target] = readVocabularies(folder, names);
  const { from, to } = readModelCard(folder);
  const { encoder, decoder, tied } = config;
  const stack = (side: Side): Record<string, number> => ({
    [`${side}_layers`]: config[side].layers,
    [`${side}_attention_heads`]: config[side].heads,
    [`${side}_ffn_dim`]: config[side].feedForward,
  });
  return {
    [HUB_CONFIG]: {
      model_type: 'marian',
      d_model: config.width,
      ...stack('encoder'),
      ...stack('decoder'),
      vocab_size: encoder.vocabulary,
      decoder_vocab_size: decoder.vocabulary,
      activation_function: config.activation,
      scale_embedding: true,
      share_encoder_decoder_embeddings: tied === 'all' || tied === 'inputs',
      tie_word_embeddings: tied === 'all' || tied === 'target',
      max_position_embeddings: config.maxLength,
      forced_eos_token_id: config.endId,
      // Transformers pads both sides with one id, which has to be a mark in both vocabularies.
      pad_token_id: encoder.vocabulary === decoder.vocabulary ? config.startId : config.endId,
    },
    'tokenizer_config.json': {
      source_lang: from.join('+') || undefined,
      target_lang: to.join('+') || undefined,
      separate_vocabs: source !== target,
    },
    'vocab.json': idsOf(source),
    ...(source === target ? {} : { 'target_vocab.json': idsOf(target) }),
  };
}
