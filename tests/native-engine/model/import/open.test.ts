import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { openCheckpoint } from '../../../../native-engine/model/import/open.ts';
import { weightLayout } from '../../../../native-engine/model/layout.ts';
import { differingWeights } from '../../../support/parity.ts';
import { scratch } from '../../../support/scratch.ts';
import { tinyModel, writeFiles, writeTinyModel } from '../../../support/tiny-model.ts';
import { pytorchFile, tinyRelease } from '../../../support/tiny-model-formats.ts';
import { sentencePieceModel } from '../../../support/tiny-model-pieces.ts';
import { safetensors } from '../../../support/tiny-model-weights.ts';

const open = (files) => openCheckpoint(writeFiles(scratch(), files));
const hubFiles = ({ files, tensors }) => ({ ...files, 'model.safetensors': safetensors(tensors) });
const withConfig = (files, changes) => ({
  ...files,
  'config.json': JSON.stringify({ ...JSON.parse(files['config.json']), ...changes }),
});
const marian = tinyModel();
const t5 = tinyModel({ family: 't5' });
const bin = (format, encoding?) => ({
  ...marian.files,
  'pytorch_model.bin': pytorchFile(marian.tensors, format, encoding),
});

function read(checkpoint, name) {
  const weights = checkpoint.openWeights();
  try {
    return weights.read(name);
  } finally {
    weights.close();
  }
}

async function readAll(files) {
  const checkpoint = open(files);
  await checkpoint.loadTokenizer();
  for (const name of weightLayout(checkpoint.config).keys()) read(checkpoint, name);
}

describe('weights', () => {
  it.each([
    ['F16', 2 ** -11],
    ['BF16', 2 ** -7],
  ])('widens %s', (encoding, precision) => {
    const checkpoint = open({ ...marian.files, 'model.safetensors': safetensors(marian.tensors, encoding) });
    const { values } = marian.tensors.get('model.decoder.layers.1.encoder_attn.k_proj.weight');
    const errors = read(checkpoint, 'decoder.1.cross.key.weight').map((value, at) =>
      Math.abs(value - values[at]),
    );
    expect(Math.max(...errors)).toBeLessThan(precision);
  });

  it.each([
    ['zip', 'F32'],
    ['zip', 'BF16'],
    ['legacy', 'F32'],
    ['legacy', 'F16'],
  ])('reads strided views of a shared storage from a %s PyTorch file in %s', (format, encoding) => {
    const plain = open({ ...marian.files, 'model.safetensors': safetensors(marian.tensors, encoding) });
    expect(differingWeights(open(bin(format, encoding)), plain)).toEqual([]);
  });

  it('runs nothing that a PyTorch file names', () => {
    const file = pytorchFile(marian.tensors, 'zip', 'F32', 'builtins.print');
    expect(() => open({ ...marian.files, 'pytorch_model.bin': file })).toThrow(
      /pytorch_model\.bin: it asks to run builtins\.print/,
    );
  });

  it('ignores a stale output layer when embeddings are tied, and takes it when they are not', () => {
    const shared = marian.tensors.get('model.shared.weight');
    const head = { ...shared, values: shared.values.map(() => 7) };
    const files = hubFiles({ ...marian, tensors: new Map([['lm_head.weight', head], ...marian.tensors]) });
    expect(differingWeights(open(files), open(hubFiles(marian)))).toEqual([]);
    expect(read(open(withConfig(files, { tie_word_embeddings: false })), 'output.embedding')).toEqual(
      head.values,
    );
  });

  it('reads an original release as its Hugging Face form, with a zero row to start from', () => {
    const [release, hub] = [open(tinyRelease()), open(hubFiles(marian))];
    expect(release.config).toEqual(hub.config);
    expect(release.pairs).toEqual([{ from: 'en', to: 'de' }]);
    expect(differingWeights(release, hub)).toEqual(['output.bias']);
    expect(read(release, 'output.bias')).toEqual(read(hub, 'output.bias').fill(0, -1));
  });
});

describe('vocabularies', () => {
  it('takes ids from vocab.json and target_vocab.json', async () => {
    const ids = JSON.parse(marian.files['vocab.json']);
    const tokenizer = await open({
      ...hubFiles(marian),
      'tokenizer_config.json': '{"separate_vocabs": true}',
      'target_vocab.json': JSON.stringify({ ...ids, '▁a': ids['▁b'], '▁b': ids['▁a'] }),
    }).loadTokenizer();
    expect(tokenizer.encodeSource('a')[0].id).toBe(ids['▁a']);
    expect(tokenizer.encodeTarget('a')[0].id).toBe(ids['▁b']);
    expect(tokenizer.piece(ids['▁b'])).toBe('▁a');
  });

  it('reads the entries that YAML would misread', async () => {
    const files = tinyRelease();
    const keys = ['no', 'null', '1.0', '~', '"\\x41"', '"\\"', '"\\""', "''''", 'a:b', '? long\n', '"""'];
    const lines = files['opus.vocab.yml'].split('\n');
    keys.forEach((key, at) => (lines[10 + at] = `${key}: ${10 + at}`));
    const tokenizer = await open({
      ...files,
      'opus.vocab.yml': `\ufeff${lines.join('\r\n')}`,
    }).loadTokenizer();
    const entries = ['no', 'null', '1.0', '~', 'A', '\\', '"', "'", 'a:b', 'long', '"'];
    expect(keys.map((_, at) => tokenizer.piece(10 + at))).toEqual(entries);
  });

  it('reads a release with a plain list for each side', async () => {
    const { 'opus.vocab.yml': yaml, ...files } = tinyRelease();
    const list = yaml.replace(/^"(.*)": \d+$/gm, '$1');
    const tokenizer = await open({
      ...files,
      'opus.src.vocab': list,
      'opus.trg.vocab': list.replace('▁the', '▁das'),
    }).loadTokenizer();
    expect(tokenizer.decode(tokenizer.encodeSource('the end').map(({ id }) => id)).text).toBe('das end');
  });

  it('makes plain the punctuation that an OPUS-MT model never saw, and no other', async () => {
    const text = '«a» “b”';
    const [opus, other] = await Promise.all(
      [tinyRelease(), hubFiles(marian)].map((files) => open(files).loadTokenizer()),
    );
    const tokens = opus.encodeSource(text);
    expect(opus.decode(tokens.map(({ id }) => id)).text).toBe('"a" “b”');
    expect(tokens.map(({ start, end }) => text.slice(start, end)).join('')).toBe('«a»“b”');
    expect(other.encodeSource(text).map(({ id }) => id)).toContain(other.unknownId);
  });
});

describe('leads', () => {
  async function leads(options, readme?) {
    const folder = writeFiles(writeTinyModel(scratch(), options), readme ? { 'README.md': readme } : {});
    const checkpoint = openCheckpoint(folder);
    const tokenizer = await checkpoint.loadTokenizer();
    const entries = Object.entries(JSON.parse(tinyModel(options).files['vocab.json'] ?? '{}'));
    const entryOf = (id) => entries.find((entry) => entry[1] === id)?.[0] ?? tokenizer.piece(id);
    return (from, to) => checkpoint.lead({ from, to }, tokenizer).map(entryOf).join('');
  }

  it('serves regional codes, and names its pairs when it refuses', async () => {
    const lead = await leads({});
    expect(lead('en-US', 'de-CH')).toBe('');
    expect(() => lead('de', 'en')).toThrow(
      'This model does not translate German to English. It translates English to German.',
    );
  });

  it('gives T5 the prefix in its configuration', async () => {
    const lead = await leads({ family: 't5' });
    expect(lead('en-GB', 'de')).toBe('▁de:');
    expect(() => lead('en', 'lt')).toThrow(/English to Lithuanian/);
  });

  it.each([
    [
      'zho',
      ['yue', 'cmn', 'cmn_Hant', 'cmn_Hans'],
      { zh: 'cmn_Hans', 'zh-CN': 'cmn_Hans', 'zh-TW': 'cmn_Hant' },
    ],
    ['pt', ['pob', 'por'], { pt: 'por', 'pt-PT': 'por', 'pt-BR': 'pob' }],
    ['ro', ['mol', 'ron'], { ro: 'ron' }],
    ['ROMANCE', ['fr_CA', 'fr', 'es'], { fr: 'fr', 'fr-CA': 'fr_CA', 'es-MX': 'es' }],
    ['zls', ['srp_Latn', 'srp_Cyrl', 'slv'], { sr: 'srp_Cyrl', 'sr-Latn': 'srp_Latn', sl: 'slv' }],
  ])('picks the closest label of a model into %s', async (to, labels, expected) => {
    const lead = await leads({ to, labels });
    for (const [code, label] of Object.entries(expected)) expect(lead('en', code)).toBe(`>>${label}<<`);
    expect(() => lead('en', 'ko')).toThrow(/does not translate English to Korean/);
  });

  it('learns the languages of a family from the README', async () => {
    const lead = await leads({ from: 'zle', to: 'en' }, '- **Source Language(s):** bel rus ukr\n');
    expect(lead('uk', 'en')).toBe('');
    expect(() => lead('pl', 'en')).toThrow(/Polish to English/);
  });
});

describe('refusals', () => {
  const { 'source.spm': pieces, ...noPieces } = tinyRelease();
  const foreign = sentencePieceModel([...'абвгд']);
  const infinite = new Map(marian.tensors).set('model.encoder.layers.0.fc1.bias', {
    shape: [64],
    values: new Float32Array(64).fill(NaN),
  });

  it.each([
    [{ 'notes.txt': '' }, /holds no model/],
    [withConfig(hubFiles(marian), { model_type: 'm2m_100' }), /config\.json: it is a m2m_100 model/],
    [
      withConfig(hubFiles(t5), { feed_forward_proj: 'gated-gelu' }),
      /config\.json: .*gated-gelu.*not supported/,
    ],
    [withConfig(hubFiles(marian), { d_model: '32' }), /config\.json: its d_model is not as expected/],
    [
      withConfig(hubFiles(marian), { encoder_ffn_dim: 65 }),
      /safetensors: .*fc1\.weight is 64×32, .* needs 65×32/,
    ],
    [withConfig(hubFiles(t5), { num_layers: 3 }), /safetensors: it lacks the weight encoder\.block\.2/],
    [marian.files, /no model\.safetensors or pytorch_model\.bin/],
    [
      { ...marian.files, 'model.safetensors': 'version https://git-lfs.github.com/spec/v1\n' },
      /Git LFS pointer/,
    ],
    [hubFiles({ ...marian, tensors: infinite }), /safetensors: it is damaged .*fc1\.bias holds NaN/],
    [
      { ...hubFiles(marian), 'target.spm': foreign },
      /vocab\.json: it lacks the commonest pieces of target\.spm/,
    ],
    [noPieces, /source\.spm: the file is missing/],
    [{ ...noPieces, 'source.bpe': pieces }, /early OPUS-MT release that uses BPE/],
    [tinyRelease({}, { 'transformer-decoder-autoreg': 'rnn' }), /\.npz: .*autoreg: rnn are not supported/],
  ])('%#: says what is wrong', async (files, message) => {
    await expect(readAll(files)).rejects.toThrow(message);
  });

  it('notices a changed bit in a release’s weights', async () => {
    const files = tinyRelease();
    files['opus.model1.npz.best-perplexity.npz'][5000] ^= 1;
    await expect(readAll(files)).rejects.toThrow(/\.npz: it is damaged \(Wemb\.npy fails its checksum\)/);
  });

  const cases = [hubFiles(marian), hubFiles(t5), bin('zip'), bin('legacy'), tinyRelease()].flatMap((files) =>
    Object.keys(files)
      .filter((name) => !/\.(md|sh)$/.test(name))
      .map((name) => ({ files, name })),
  );

  it('names a file that is cut short anywhere', async () => {
    const cut = fc.asyncProperty(fc.constantFrom(...cases), fc.nat(), async ({ files, name }, at) => {
      const bytes = Buffer.from(files[name]);
      const error = await readAll({ ...files, [name]: bytes.subarray(0, at % (bytes.length - 2)) }).catch(
        (fault) => fault,
      );
      expect(error.message).toMatch(new RegExp(`^Cannot read .*${name}: [^\n]+\\.$`));
    });
    await fc.assert(cut, { numRuns: 150 });
  });

  it('gives one line that names a file, or a model, whatever byte is spoilt', async () => {
    const spoilt = fc.asyncProperty(
      fc.constantFrom(...cases),
      fc.integer({ min: -3000, max: 3000 }),
      fc.nat(255),
      async ({ files, name }, at, value) => {
        const bytes = Buffer.from(files[name]);
        bytes[(at + 3000 * bytes.length) % bytes.length] = value;
        await readAll({ ...files, [name]: bytes }).catch(({ message }) =>
          expect(message).toMatch(/^Cannot read [^\n]+: [^\n]+\.$/),
        );
      },
    );
    await fc.assert(spoilt, { numRuns: 150 });
  });
});
