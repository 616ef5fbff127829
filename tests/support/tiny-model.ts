import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DICTIONARY_SIZE, dictionaryTensors } from './tiny-model-dictionary.ts';
import { ALPHABET, sentencePieceModel, SMALL_LETTERS } from './tiny-model-pieces.ts';
import { seededRandom } from '../../native-engine/train/random.ts';
import { fillTensors, marianShapes, safetensors, t5Shapes, type Size } from './tiny-model-weights.ts';

export interface TinyModelOptions {
  /** Marian unless said. */
  family?: 'marian' | 't5';
  seed?: number;
  /**
   * Makes a Marian model that translates word by word, such as `{ house: 'Haus' }`, and copies all else.
   * Letter case counts, and a word is found only after a space or at the start. Without it, weights are random.
   */
  dictionary?: Record<string, string>;
  /** English to German unless said. */
  from?: string;
  to?: string;
  /** Makes a Marian model multi-target, such as `['cmn_Hans', 'cmn_Hant']`. */
  labels?: string[];
}

const RANDOM_SIZE = { width: 32, heads: 4, feedForward: 64, layers: 2 };
const T5_HEAD_WIDTH = 16;
const COMMON_PIECES = ['▁the', '▁and', '▁der', '▁die', '▁und', 'ing', 'en', 'er', 'ch'];

const pieceOf = (words: string) => `▁${words.replaceAll(' ', '▁')}`;

function marianConfig({ width, heads, feedForward, layers, vocabulary }: Size, shared: boolean) {
  const stack = (side: string) => ({
    [`${side}_layers`]: layers,
    [`${side}_attention_heads`]: heads,
    [`${side}_ffn_dim`]: feedForward,
  });
  return {
    model_type: 'marian',
    activation_function: 'swish',
    d_model: width,
    ...stack('encoder'),
    ...stack('decoder'),
    vocab_size: vocabulary,
    decoder_vocab_size: vocabulary,
    share_encoder_decoder_embeddings: shared,
    scale_embedding: true,
    max_position_embeddings: 512,
    eos_token_id: 0,
    pad_token_id: vocabulary - 1,
    decoder_start_token_id: vocabulary - 1,
  };
}

function marianModel({ seed = 1, dictionary, from = 'en', to = 'de', labels = [] }: TinyModelOptions) {
  const words = new Map(
    Object.entries(dictionary ?? {}).map((pair) => pair.map(pieceOf) as [string, string]),
  );
  // A listed word and one more letter is a piece too, so that "an" is not translated inside "animal".
  const longer = [...words.keys()].flatMap((word) => SMALL_LETTERS.map((letter) => word + letter));
  const source = [...new Set([...ALPHABET, ...(dictionary ? [...words.keys(), ...longer] : COMMON_PIECES)])];
  const target = [...new Set([...source, ...words.values()])];
  const entries = ['</s>', '<unk>', ...target, ...labels.map((label) => `>>${label}<<`), '<pad>'];
  const ids = Object.fromEntries(entries.map((entry, id) => [entry, id]));
  const size = { ...(dictionary ? DICTIONARY_SIZE : RANDOM_SIZE), vocabulary: entries.length };

  const tensors = dictionary
    ? dictionaryTensors(
        size,
        entries.map((entry) => ids[words.get(entry) ?? entry]),
      )
    : fillTensors(marianShapes(size, ['model.shared.weight']), seededRandom(seed));
  tensors.get('model.shared.weight')?.values.fill(0, -size.width);
  const files = {
    'config.json': JSON.stringify(marianConfig(size, !dictionary)),
    'tokenizer_config.json': JSON.stringify({ source_lang: from, target_lang: to }),
    'vocab.json': JSON.stringify(ids),
    'source.spm': sentencePieceModel(source),
    'target.spm': sentencePieceModel(target),
  };
  return { files, tensors };
}

function t5Model({ seed = 1, from = 'en', to = 'de' }: TinyModelOptions) {
  const pieces = [...ALPHABET, ...COMMON_PIECES];
  // As in the real models, the embedding has rows beyond the last piece.
  const size = { ...RANDOM_SIZE, vocabulary: pieces.length + 16 };
  const config = {
    model_type: 't5',
    d_model: size.width,
    d_kv: T5_HEAD_WIDTH,
    d_ff: size.feedForward,
    num_heads: size.heads,
    num_layers: size.layers,
    vocab_size: size.vocabulary,
    decoder_start_token_id: 0,
    task_specific_params: { [`translation_${from}_to_${to}`]: { prefix: `${to}: ` } },
  };
  return {
    files: { 'config.json': JSON.stringify(config), 'spiece.model': sentencePieceModel(pieces) },
    tensors: fillTensors(t5Shapes(size, T5_HEAD_WIDTH), seededRandom(seed)),
  };
}

/** A tiny model's weights, and its other files in the Hugging Face layout. */
export function tinyModel(options: TinyModelOptions = {}) {
  return options.family === 't5' ? t5Model(options) : marianModel(options);
}

export function writeFiles(folder: string, files: Record<string, string | Uint8Array>) {
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** Writes a tiny model in the Hugging Face layout, and returns its folder. */
export function writeTinyModel(folder: string, options?: TinyModelOptions) {
  const { files, tensors } = tinyModel(options);
  return writeFiles(folder, { ...files, 'model.safetensors': safetensors(tensors) });
}
