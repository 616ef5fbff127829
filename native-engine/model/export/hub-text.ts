import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TransformerConfig } from '../config.ts';
import { HUB_CONFIG } from '../import/file-names.ts';
import { marianSource } from '../import/hub-marian.ts';
import { reading, readText, visibleNames } from '../import/model-file.ts';
import { t5Source } from '../import/t5.ts';
import type { Source } from '../import/weights-file.ts';
import { releaseSettings } from './release-settings.ts';

export interface Family {
  readonly architecture: string;
  readonly tokenizer: string;
  sourceOf(name: string): Source;
}

/** JSON files, by name. */
export type SettingsFiles = Record<string, Record<string, unknown>>;

const FAMILIES: Record<string, Family> = {
  marian: { architecture: 'MarianMTModel', tokenizer: 'MarianTokenizer', sourceOf: marianSource },
  t5: { architecture: 'T5ForConditionalGeneration', tokenizer: 'T5Tokenizer', sourceOf: t5Source },
};

const GENERATION = 'generation_config.json';
const TOKENIZER = 'tokenizer_config.json';
const README = 'README.md';
const COPIED =
  /^((source|target)\.spm|spiece\.model|((target_)?vocab|tokenizer|special_tokens_map|added_tokens)\.json|README\.md|LICENSE)$/;
const NORMALISED = '\n* pre-processing: normalization + SentencePiece\n';

/** Numbers stay as they were written, since Transformers refuses `1` where it wants `1.0`. */
function readVerbatim(path: string): Record<string, unknown> {
  const { rawJSON } = JSON as unknown as { rawJSON(text: string | undefined): unknown };
  const keep = (_: string, value: unknown, context?: { source?: string }): unknown =>
    typeof value === 'number' ? rawJSON(context?.source) : value;
  return reading(path, () => JSON.parse(readText(path), keep) as Record<string, unknown>);
}

function readSettings(folder: string, names: readonly string[]): SettingsFiles {
  const present = [HUB_CONFIG, GENERATION, TOKENIZER].filter((name) => names.includes(name));
  return Object.fromEntries(present.map((name) => [name, readVerbatim(join(folder, name))]));
}

/** Adds what Transformers needs and a model's own files may lack. Left to itself, it stops after 20 tokens. */
function completed(settings: SettingsFiles, family: Family, config: TransformerConfig): SettingsFiles {
  const own = settings[HUB_CONFIG];
  const ids = {
    decoder_start_token_id: config.startId,
    eos_token_id: config.endId,
    pad_token_id: own.pad_token_id ?? config.startId,
  };
  return {
    ...settings,
    [HUB_CONFIG]: {
      ...own,
      ...ids,
      architectures: [family.architecture],
      dtype: 'float32',
      torch_dtype: 'float32',
    },
    [GENERATION]: {
      ...ids,
      bad_words_ids: [[config.startId]],
      max_length: config.maxLength,
      ...settings[GENERATION],
      _from_model_config: undefined,
    },
    [TOKENIZER]: {
      tokenizer_class: family.tokenizer,
      model_max_length: config.maxLength,
      ...settings[TOKENIZER],
    },
  };
}

/** Every file but the weights, in the Hugging Face layout, for the model in `folder`. */
export function hubText(
  folder: string,
  config: TransformerConfig,
): { family: Family; files: Map<string, Buffer | string> } {
  const names = visibleNames(folder);
  const settings = names.includes(HUB_CONFIG)
    ? readSettings(folder, names)
    : releaseSettings(folder, names, config);
  const family = FAMILIES[settings[HUB_CONFIG].model_type as string];
  const copies = new Map<string, Buffer>();
  for (const name of names.filter((name) => COPIED.test(name))) {
    const path = join(folder, name);
    copies.set(
      name,
      reading(path, () => readFileSync(path)),
    );
  }
  // A release may say so only by having a script, for which this layout has no place.
  if (names.includes('preprocess.sh'))
    copies.set(README, Buffer.concat([copies.get(README) ?? Buffer.of(), Buffer.from(NORMALISED)]));
  const written = Object.entries(completed(settings, family, config)).map(
    ([name, values]) => [name, `${JSON.stringify(values, null, 2)}\n`] as const,
  );
  return { family, files: new Map<string, Buffer | string>([...copies, ...written]) };
}
