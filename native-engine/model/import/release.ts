import { join } from 'node:path';
import { z } from 'zod';
import type { Checkpoint } from '../checkpoint.ts';
import type { StackConfig, TransformerConfig } from '../config.ts';
import { idOf, MARIAN, marianCheckpoint, marianStack, type MarianVocabulary } from './marian.ts';
import { readModelCard } from './model-card.ts';
import { ModelFileError, readText, withBinaryFile } from './model-file.ts';
import { indexNpz } from './npz.ts';
import { readReleaseVocabulary } from './release-vocabulary.ts';
import { dimension, layerCount } from './settings.ts';
import { elementCount } from './tensor.ts';
import { indexWeightsFile, mapWeights, type Source, type WeightsFile } from './weights-file.ts';
import { parseYaml } from './yaml.ts';

const SETTINGS_ENTRY = 'special:model.yml';

/** The values that Tulka can run. A setting that is left out has this value in Marian too. */
const REQUIRED = {
  type: 'transformer',
  'right-left': false,
  'transformer-preprocess': '',
  'transformer-postprocess': 'dan',
  'transformer-postprocess-emb': 'd',
  'transformer-postprocess-top': '',
  'transformer-decoder-autoreg': 'self-attention',
  'transformer-ffn-depth': 2,
  'transformer-no-projection': false,
  'transformer-train-position-embeddings': false,
};

const Settings = z.looseObject({
  'dim-emb': dimension,
  'dim-vocabs': z.tuple([dimension, dimension]),
  'enc-depth': layerCount,
  'dec-depth': layerCount,
  'transformer-heads': dimension,
  'transformer-dim-ffn': dimension,
  'transformer-ffn-activation': z.enum(['relu', 'swish']),
  'tied-embeddings': z.boolean().optional(),
  'tied-embeddings-src': z.boolean().optional(),
  'tied-embeddings-all': z.boolean().optional(),
});
type Settings = z.infer<typeof Settings>;

function readSettings({ path, index }: WeightsFile): Settings {
  return withBinaryFile(path, (file) => {
    const entry = index.get(SETTINGS_ENTRY);
    if (!entry) throw new Error(`it is not a Marian model (it has no ${SETTINGS_ENTRY})`);
    const text = Buffer.from(entry.bytes(file, elementCount(entry.shape))).toString();
    const stored = z.looseObject({}).parse(parseYaml(text.replaceAll('\0', '')));
    for (const [name, value] of Object.entries(REQUIRED))
      if ((stored[name] ?? value) !== value)
        throw new Error(`Marian models with ${name}: ${stored[name]} are not supported`);
    return Settings.parse(stored);
  });
}

function configOf(path: string, settings: Settings, target: MarianVocabulary): TransformerConfig {
  const width = settings['dim-emb'];
  const inputsTied = settings['tied-embeddings-all'] || settings['tied-embeddings-src'];
  const outputTied = settings['tied-embeddings-all'] || settings['tied-embeddings'];
  // Marian has no start token. A zero row after the last entry stands in, as `<pad>` does in Transformers.
  const stack = (layers: number, entries: number): StackConfig =>
    marianStack(path, width, {
      layers,
      heads: settings['transformer-heads'],
      feedForward: settings['transformer-dim-ffn'],
      vocabulary: entries + 1,
    });
  return {
    ...MARIAN,
    width,
    encoder: stack(settings['enc-depth'], settings['dim-vocabs'][0]),
    decoder: stack(settings['dec-depth'], settings['dim-vocabs'][1]),
    activation: settings['transformer-ffn-activation'],
    embeddingScale: Math.sqrt(width),
    tied: outputTied ? (inputsTied ? 'all' : 'target') : inputsTied ? 'inputs' : 'none',
    startId: settings['dim-vocabs'][1],
    endId: idOf(target, '</s>'),
    maxLength: 512,
  };
}

const TABLES: Partial<Record<string, string>> = {
  embedding: 'Wemb',
  'encoder.embedding': 'encoder_Wemb',
  'decoder.embedding': 'decoder_Wemb',
  'output.bias': 'decoder_ff_logit_out_b',
};

function sourceOf(name: string, { index }: WeightsFile): Source {
  const table = TABLES[name];
  if (table) return { names: [table], zeroRow: true };
  if (name === 'output.embedding') {
    const transposed = !index.has('decoder_ff_logit_out_Wt');
    return { names: [`decoder_ff_logit_out_W${transposed ? '' : 't'}`], transposed, zeroRow: true };
  }
  const [side, layer, block, part, kind] = name.split('.');
  const prefix = `${side}_l${Number(layer) + 1}_${block === 'feed' ? 'ffn' : block === 'self' ? 'self' : 'context'}`;
  if (part === 'norm')
    return {
      names: [`${prefix}_${block === 'feed' ? 'ffn' : 'Wo'}_ln_${kind === 'weight' ? 'scale' : 'bias'}`],
    };
  const letter = block === 'feed' ? (part === 'in' ? '1' : '2') : part[0];
  return { names: [`${prefix}_${kind === 'weight' ? 'W' : 'b'}${letter}`], transposed: kind === 'weight' };
}

/** Of the files that fit, the only one, or else the one that `decoder.yml` mentions. */
function choose(folder: string, names: readonly string[], pattern: RegExp, what: string): string {
  const fitting = names.filter((name) => pattern.test(name));
  const mentioned = names.includes('decoder.yml')
    ? readText(join(folder, 'decoder.yml')).split(/[\s,'"[\]/]+/)
    : [];
  const chosen = fitting.length > 1 ? fitting.filter((name) => mentioned.includes(name)) : fitting;
  if (chosen.length === 1) return join(folder, chosen[0]);
  throw new ModelFileError(
    folder,
    fitting.length > 0 ? `it has more than one ${what} (${fitting.join(', ')})` : `it has no ${what}`,
  );
}

/** The source's and the target's, which may be one and the same. */
export function readVocabularies(folder: string, names: readonly string[]): MarianVocabulary[] {
  const read = (side: string): MarianVocabulary =>
    readReleaseVocabulary(choose(folder, names, new RegExp(`${side}vocab(\\.yml)?$`), 'vocabulary file'));
  if (names.some((name) => name.includes('src.vocab'))) return [read('src\\.'), read('trg\\.')];
  const joint = read('');
  return [joint, joint];
}

/** An unpacked OPUS-MT release, as Marian saved it. */
export function openRelease(folder: string, names: readonly string[]): Checkpoint {
  if (names.includes('source.bpe') && !names.includes('source.spm'))
    throw new ModelFileError(
      folder,
      'it is an early OPUS-MT release that uses BPE, which is not supported; take a release of this pair that uses SentencePiece',
    );
  const weights = indexWeightsFile(choose(folder, names, /(?<!optimizer)\.npz$/, '.npz file'), indexNpz);
  const settings = readSettings(weights);
  const [source, target] = readVocabularies(folder, names);
  for (const [side, { path, entries }] of [source, target].entries())
    if (entries.length !== settings['dim-vocabs'][side])
      throw new ModelFileError(
        path,
        `it has ${entries.length} entries, but the model has ${settings['dim-vocabs'][side]}`,
      );
  const config = configOf(weights.path, settings, target);
  return marianCheckpoint(
    folder,
    { source, target, ...readModelCard(folder) },
    {
      config,
      files: [weights.path],
      openWeights: mapWeights(weights, config, (name) => sourceOf(name, weights)),
    },
  );
}
