import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { canonicalLanguage, isSingleLanguage } from '../../text/languages.ts';
import { reading } from './model-file.ts';

export interface ModelCard {
  /** Language codes; empty where the model does not say. */
  readonly from: readonly string[];
  readonly to: readonly string[];
  /** Whether the model was trained on text with OPUS-MT's plain punctuation. */
  readonly normalised: boolean;
}

/** The codes in a list such as `de+nl` or `deu nld`. Empty for a group, such as `gmw` or `ROMANCE`. */
export function statedLanguages(list: string | null | undefined): string[] {
  const codes = list?.match(/[^\s+,]+/g) ?? [];
  return codes.some(isSingleLanguage)
    ? [...new Set(codes.flatMap((code) => canonicalLanguage(code) ?? []))]
    : [];
}

/** What an OPUS-MT README says in lines such as `* source language(s): eng`. */
export function readModelCard(folder: string): ModelCard {
  const path = join(folder, 'README.md');
  // The lines that matter are ASCII, and prose in some other encoding must not make a model unusable.
  const readme = existsSync(path) ? reading(path, () => readFileSync(path, 'latin1')) : '';
  // A release's README may also describe the releases before it, oldest first.
  const last = (pattern: string): string[] | undefined =>
    [...readme.matchAll(new RegExp(pattern, 'gim'))].at(-1);
  const listed = (side: string): string | undefined =>
    last(String.raw`^ *[*-] +\**${side} language(?:s|\(s\)):\**(.*)$`)?.[1];
  // The first releases name their languages only in their address.
  const address = last(String.raw`OPUS-MT-models/([\w+]+)-([\w+]+)/`);
  return {
    from: statedLanguages(listed('source') ?? address?.[1]),
    to: statedLanguages(listed('target') ?? address?.[2]),
    normalised:
      existsSync(join(folder, 'preprocess.sh')) ||
      /^ *[*-] +(pre-processing: normali|tokenization: SentencePiece)/im.test(readme),
  };
}
