import { basename, join } from 'node:path';
import { canonicalLanguage, languageName, servesLanguage } from '../../text/languages.ts';
import { subwordTokenizer } from '../../text/subword-tokenizer.ts';
import type { Checkpoint } from '../checkpoint.ts';
import type { StackConfig, TransformerConfig } from '../config.ts';
import { leadFor, pairsOf, type Direction } from './directions.ts';
import type { ModelCard } from './model-card.ts';
import { ModelFileError } from './model-file.ts';
import { plainPunctuation } from './punctuation.ts';
import { loadSentencePiece } from './sentencepiece-file.ts';

/** What every Marian model has in common, however it is packed. */
export const MARIAN = {
  norm: 'layer',
  normPlace: 'post',
  normEpsilon: 1e-5,
  positions: { kind: 'sinusoidal' },
  biases: true,
  scaledAttention: true,
  outputScale: 1,
} as const satisfies Partial<TransformerConfig>;

export function marianStack(path: string, width: number, stack: Omit<StackConfig, 'headWidth'>): StackConfig {
  if (width % stack.heads)
    throw new ModelFileError(path, `a width of ${width} does not divide into ${stack.heads} heads`);
  return { ...stack, headWidth: width / stack.heads };
}

export interface MarianVocabulary {
  readonly path: string;
  /** By id. These ids are the model's; SentencePiece's own are unrelated. */
  readonly entries: readonly string[];
}

export interface MarianText extends ModelCard {
  readonly source: MarianVocabulary;
  readonly target: MarianVocabulary;
}

const COMMONEST_PIECES = 200;
const LABEL = /^>>(\w+)<<$/;
const CONTROL = /^(<\/?s>|<unk>|<pad>|>>\w+<<)$/;

/** The id of an entry that the vocabulary must have. */
export function idOf({ path, entries }: MarianVocabulary, entry: string): number {
  const id = entries.indexOf(entry);
  if (id < 0) throw new ModelFileError(path, `it has no ${entry}`);
  return id;
}

/** Some conversions of models with two vocabularies kept only one, and translate into nonsense. */
function checkBelonging(
  { path, entries }: MarianVocabulary,
  pieces: readonly string[],
  splitter: string,
): void {
  const known = new Set(entries);
  const commonest = pieces.filter(Boolean).slice(0, COMMONEST_PIECES);
  if (commonest.filter((piece) => known.has(piece)).length < commonest.length / 2)
    throw new ModelFileError(
      path,
      `it lacks the commonest pieces of ${basename(splitter)}, so they are not of one model`,
    );
}

function directionsOf({ source, from, to }: MarianText): Direction<number[]>[] {
  const labelled = source.entries.flatMap((entry, id) => {
    const label = LABEL.exec(entry);
    const language = label && canonicalLanguage(label[1]);
    return language ? [{ to: language, lead: [id] }] : [];
  });
  // A vocabulary can hold labels for a whole family of languages, of which the model learnt only some.
  const learnt = labelled.filter((label) => to.some((code) => servesLanguage(code, label.to)));
  const plain = labelled.length > 1 ? [] : to.map((code) => ({ to: code, lead: [] }));
  const targets = learnt.length > 0 ? learnt : plain.length > 0 ? plain : labelled;
  return (from.length > 0 ? from : [undefined]).flatMap((code) =>
    targets.map((target) => ({ ...target, from: code })),
  );
}

export function marianCheckpoint(
  folder: string,
  text: MarianText,
  { config, files, openWeights }: Pick<Checkpoint, 'config' | 'files' | 'openWeights'>,
): Checkpoint {
  const { source, target } = text;
  for (const [{ path, entries }, { vocabulary }] of [
    [source, config.encoder],
    [target, config.decoder],
  ] as const)
    if (entries.length > vocabulary)
      throw new ModelFileError(
        path,
        `it has ${entries.length} entries, but the model has only ${vocabulary}`,
      );
  const unknownId = idOf(source, '<unk>');
  if (idOf(target, '<unk>') !== unknownId || idOf(source, '</s>') !== config.endId)
    throw new ModelFileError(
      source.path,
      'its ids for <unk> and </s> differ from those of the model’s target side',
    );
  const splitters = ['source.spm', 'target.spm'].map((name) => join(folder, name));
  const directions = directionsOf(text);
  const piecesOf = ({ entries }: MarianVocabulary): string[] =>
    Array.from(entries, (entry = '') => (CONTROL.test(entry) ? '' : entry));

  return {
    config,
    files: [...new Set([...files, source.path, target.path, ...splitters])],
    pairs: pairsOf(directions),
    async loadTokenizer() {
      const [from, to] = await Promise.all(splitters.map(loadSentencePiece));
      checkBelonging(source, from.pieces, splitters[0]);
      checkBelonging(target, to.pieces, splitters[1]);
      const rewrite = text.normalised ? plainPunctuation(from.pieces) : undefined;
      return subwordTokenizer(
        { split: (sentence) => from.split(sentence, rewrite), pieces: piecesOf(source) },
        { split: to.split, pieces: piecesOf(target) },
        unknownId,
      );
    },
    lead(pair) {
      if (directions.length > 0) return leadFor(directions, pair);
      if (text.from.length === 0 || text.from.some((code) => servesLanguage(code, pair.from))) return [];
      throw new Error(
        `This model does not translate from ${languageName(pair.from)}, only from ${text.from.map(languageName).join(', ')}.`,
      );
    },
    openWeights,
  };
}
