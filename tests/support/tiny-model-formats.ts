import { zipSync } from 'fflate';
import { tinyModel, type TinyModelOptions } from './tiny-model.ts';
import { encodeValues, type Encoding, type Tensor, type Tensors } from './tiny-model-weights.ts';

const STORAGES = { F32: 'FloatStorage', F16: 'HalfStorage', BF16: 'BFloat16Storage' };

function transpose({ shape: [rows, columns = 1], values }: Tensor) {
  return values.map((_, at) => values[(at % rows) * columns + Math.floor(at / rows)]);
}

// Pickle's opcodes, in a string of one byte a character.
const int32 = (value: number) => Buffer.from(Int32Array.of(value).buffer).toString('latin1');
const integer = (value: number) => `J${int32(value)}`;
const string = (text: string) => `X${int32(text.length)}${text}`;
const tuple = (...items: string[]) => `(${items.join('')}t`;
const call = (name: string, ...args: string[]) => `c${name.replace(/\.(\w+)$/, '\n$1')}\n${tuple(...args)}R`;
const pickled = (body: string) => Buffer.from(`\x80\x02${body}.`, 'latin1');

/** All tensors are views of one storage, and matrices are stored column by column. */
export function pytorchFile(
  tensors: Tensors,
  format: 'zip' | 'legacy',
  encoding: Encoding = 'F32',
  maker = 'collections.OrderedDict',
) {
  const count = [...tensors.values()].reduce((sum, { values }) => sum + values.length, 0);
  const storage = `${tuple(string('storage'), `ctorch\n${STORAGES[encoding]}\n`, string('0'), string('cpu'), integer(count))}Q`;
  let offset = 0;
  const items = [...tensors].map(([name, { shape, values }]) => {
    const sizes = [shape, [1, shape[0]].slice(0, shape.length)].map((list) => tuple(...list.map(integer)));
    const view = call('torch._utils._rebuild_tensor_v2', storage, integer(offset), ...sizes, '\x89', 'N');
    offset += values.length;
    return string(name) + view;
  });
  const state = pickled(`${call(maker)}(${items.join('')}u`);
  const data = Buffer.concat(
    [...tensors.values()].map((tensor) => encodeValues(transpose(tensor), encoding)),
  );
  if (format === 'zip') return zipSync({ 'archive/data.pkl': state, 'archive/data/0': data }, { level: 0 });
  const magic = Buffer.from('8a0a6cfc9c46f9206aa85019', 'hex').toString('latin1');
  const header = [pickled(magic), pickled(integer(1001)), pickled('}'), state, pickled(`]${string('0')}a`)];
  return Buffer.concat([...header, Buffer.from(BigUint64Array.of(BigInt(count)).buffer), data]);
}

export function npy(type: string, shape: number[], data: Uint8Array) {
  const header = `{'descr': '${type}', 'fortran_order': False, 'shape': (${shape.join(', ')},), }\n`;
  return Buffer.concat([
    Buffer.from(`\x93NUMPY\x01\0${int32(header.length).slice(0, 2)}${header}`, 'latin1'),
    data,
  ]);
}

const MARIAN_NAMES: [RegExp, string][] = [
  [/self_attn/, 'self'],
  [/encoder_attn/, 'context'],
  [/final_layer_norm/, 'ffn_ffn_ln'],
  [/layer_norm/, 'Wo_ln'],
  [/ln\.weight/, 'ln_scale'],
  [/ln\.bias/, 'ln_bias'],
  [/\.(\w)\w*_proj\.weight/, '_W$1'],
  [/\.(\w)\w*_proj\.bias/, '_b$1'],
  [/fc(\d)\.weight/, 'ffn_W$1'],
  [/fc(\d)\.bias/, 'ffn_b$1'],
];

/** The files of the random tiny Marian model as an original OPUS-MT release. `settings` go into its `model.yml`. */
export function tinyRelease(options: TinyModelOptions = {}, settings: object = {}) {
  const { files, tensors } = tinyModel(options) as {
    files: Record<string, string | Uint8Array>;
    tensors: Tensors;
  };
  const config = JSON.parse(files['config.json'] as string);
  const size = config.vocab_size - 1;
  const yaml = JSON.stringify({
    type: 'transformer',
    'dim-emb': config.d_model,
    'dim-vocabs': [size, size],
    'enc-depth': config.encoder_layers,
    'dec-depth': config.decoder_layers,
    'transformer-heads': config.encoder_attention_heads,
    'transformer-dim-ffn': config.encoder_ffn_dim,
    'transformer-ffn-activation': 'swish',
    'tied-embeddings-all': true,
    ...settings,
  });
  const arrays = { 'special:model.yml.npy': npy('|i1', [yaml.length + 1], Buffer.from(`${yaml}\0`)) };
  const put = (name: string, shape: number[], values: Float32Array) =>
    Object.assign(arrays, { [`${name}.npy`]: npy('<f4', shape, encodeValues(values, 'F32')) });
  for (const [name, tensor] of tensors) {
    const [, side, layer, rest] = /^model\.(\w+)\.layers\.(\d)\.(.*)/.exec(name) ?? [];
    if (side) {
      const part = MARIAN_NAMES.reduce((text, [from, to]) => text.replace(from, to), rest);
      put(
        `${side}_l${Number(layer) + 1}_${part}`,
        [tensor.shape[1] ?? 1, tensor.shape[0]],
        transpose(tensor),
      );
    } else if (name === 'final_logits_bias')
      put('decoder_ff_logit_out_b', [1, size], tensor.values.slice(0, -1));
    else put('Wemb', [size, config.d_model], tensor.values.slice(0, -config.d_model));
  }
  const ids = JSON.parse(files['vocab.json'] as string);
  const entries = Object.keys(ids)
    .sort((a, b) => ids[a] - ids[b])
    .slice(0, -1);
  return {
    'opus.model1.npz.best-perplexity.npz': zipSync(arrays, { level: 0 }),
    'opus.vocab.yml': entries.map((entry) => `"${entry}": ${ids[entry]}\n`).join(''),
    'source.spm': files['source.spm'],
    'target.spm': files['target.spm'],
    'preprocess.sh': '',
    'README.md': '* download: [opus.zip](https://object.pouta.csc.fi/OPUS-MT-models/en-de/opus.zip)\n',
  };
}
