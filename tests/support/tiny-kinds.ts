import { unzipSync, zipSync } from 'fflate';
import { tinyModel, type TinyModelOptions } from './tiny-model.ts';
import { npy, pytorchFile, tinyRelease } from './tiny-model-formats.ts';
import { safetensors, type Tensor } from './tiny-model-weights.ts';

function hub(options: TinyModelOptions = {}) {
  const { files, tensors } = tinyModel(options);
  return { ...files, 'model.safetensors': safetensors(tensors) };
}

function untied(options: TinyModelOptions, table: string) {
  const { files, tensors } = tinyModel(options);
  const { shape, values } = tensors.get(table) as Tensor;
  return {
    ...files,
    'config.json': JSON.stringify({ ...JSON.parse(files['config.json']), tie_word_embeddings: false }),
    'model.safetensors': safetensors(tensors.set('lm_head.weight', { shape, values: values.toReversed() })),
  };
}

function halfPrecision() {
  const { files, tensors } = tinyModel();
  return { ...files, 'pytorch_model.bin': pytorchFile(tensors, 'zip', 'F16') };
}

/** The source's vocabulary is one entry shorter than the target's. */
function twoVocabularies() {
  const list = tinyRelease()['opus.vocab.yml'].replace(/^"(.*)": \d+$/gm, '$1');
  const size = list.split('\n').length - 1;
  const settings = { 'dim-vocabs': [size - 1, size], 'tied-embeddings-all': false, 'tied-embeddings': true };
  const files = Object.entries(tinyRelease({}, settings)).filter(([name]) => name !== 'opus.vocab.yml');
  const [name, archive] = files[0] as [string, Uint8Array];
  const { 'Wemb.npy': table, ...arrays } = unzipSync(archive);
  const width = JSON.parse(tinyModel().files['config.json']).d_model;
  const shorter = npy('<f4', [size - 1, width], table.subarray(-(size - 1) * width * 4));
  return {
    ...Object.fromEntries(files),
    [name]: zipSync({ ...arrays, 'encoder_Wemb.npy': shorter, 'decoder_Wemb.npy': table }, { level: 0 }),
    'opus.src.vocab': list.replace('▁und\n', ''),
    'opus.trg.vocab': list,
  };
}

/** The files of a tiny model of each kind that can be imported. */
export const TINY_KINDS: Record<string, () => Record<string, string | Uint8Array>> = {
  Marian: () => hub(),
  'Marian with a table for each side': () => hub({ dictionary: { house: 'Haus' } }),
  'Marian with its own output layer': () => untied({}, 'model.shared.weight'),
  'Marian with two targets': () => hub({ labels: ['deu', 'nld'], to: 'de+nl' }),
  'Marian in a PyTorch file of fp16': halfPrecision,
  T5: () => hub({ family: 't5' }),
  'T5 with its own output layer': () => untied({ family: 't5' }, 'shared.weight'),
  'an OPUS-MT release': () => tinyRelease(),
  'an OPUS-MT release with two vocabularies': twoVocabularies,
};
