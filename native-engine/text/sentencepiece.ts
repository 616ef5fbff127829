import { fromBinary } from '@bufbuild/protobuf';
import {
  ModelProto_SentencePiece_Type as PieceType,
  ModelProtoSchema,
  TrainerSpec_ModelType as ModelType,
} from 'sentencepiece-buf/model';
import { characterAt, readCharacterMap, type CharacterMap } from './character-map.ts';
import type { Span } from './span.ts';

export const SPACE_MARK = '▁';
const UNKNOWN_PENALTY = 10;

export interface Subword extends Span {
  readonly piece: string;
}

export interface SentencePieceModel {
  /** By the model's own ids. Control pieces and the unknown piece are empty. */
  readonly pieces: readonly string[];
  readonly unknownId: number;
  /** A run of characters that the model lacks comes as one subword. `rewrite` is applied first. */
  split(text: string, rewrite?: CharacterMap): Subword[];
}

interface Lexicon {
  readonly scores: Map<string, number>;
  /** The score of a character that has no piece. */
  readonly unknown: number;
  readonly longest: number;
  /** Whether any piece has a space inside it. */
  readonly crossesWords: boolean;
}

/** Text as the model sees it, and for each code unit the stretch of the original that gave it. */
interface Traced {
  text: string;
  readonly starts: number[];
  readonly ends: number[];
}

function trace(text: string, map: CharacterMap, origin?: Traced): Traced {
  const traced: Traced = { text: '', starts: [], ends: [] };
  for (let at = 0; at < text.length;) {
    const rule = map(text, at);
    const result = rule?.text ?? characterAt(text, at);
    const end = at + (rule ?? result).length;
    traced.text += result;
    for (let unit = 0; unit < result.length; unit++) {
      traced.starts.push(origin ? origin.starts[at] : at);
      traced.ends.push(origin ? origin.ends[end - 1] : end);
    }
    at = end;
  }
  return traced;
}

/** One mark before each word and no other white space. A mark is an empty span at its word's start. */
function markWords({ text, starts, ends }: Traced): Traced {
  const marked: Traced = { text: '', starts: [], ends: [] };
  for (const { 0: word, index } of text.matchAll(/[^ ]+/g)) {
    marked.text += SPACE_MARK + word;
    marked.starts.push(starts[index]);
    marked.ends.push(starts[index]);
    for (let at = index; at < index + word.length; at++) {
      marked.starts.push(starts[at]);
      marked.ends.push(ends[at]);
    }
  }
  return marked;
}

/** The likeliest split. Sums are rounded to 32 bits as SentencePiece's are, because that settles ties. */
function bestSplit(text: string, { scores, longest, crossesWords, unknown }: Lexicon): Span[] {
  const best = new Float32Array(text.length + 1).fill(-Infinity);
  const cameFrom = new Int32Array(text.length + 1);
  best[0] = 0;
  for (let start = 0; start < text.length;) {
    const next = start + characterAt(text, start).length;
    for (let end = next; end <= Math.min(text.length, Math.max(next, start + longest)); end++) {
      const score = scores.get(text.slice(start, end)) ?? (end === next ? unknown : -Infinity);
      if (Math.fround(best[start] + score) > best[end]) {
        best[end] = best[start] + score;
        cameFrom[end] = start;
      }
      if (!crossesWords && text[end] === SPACE_MARK) break;
    }
    start = next;
  }
  const spans: Span[] = [];
  let unknownFollows = false;
  for (let end = text.length; end > 0; end = cameFrom[end]) {
    const start = cameFrom[end];
    const isUnknown = !scores.has(text.slice(start, end));
    spans.push({ start, end: isUnknown && unknownFollows ? (spans.pop()?.end ?? end) : end });
    unknownFollows = isUnknown;
  }
  return spans.reverse();
}

/** Reads a unigram model. The JavaScript ports of SentencePiece give no offsets, which alignment needs. */
export function readSentencePiece(bytes: Uint8Array): SentencePieceModel {
  const { pieces, trainerSpec, normalizerSpec } = fromBinary(ModelProtoSchema, bytes);
  const unknownId = pieces.findIndex(({ type }) => type === PieceType.UNKNOWN);
  if (!trainerSpec || !normalizerSpec || unknownId < 0) throw new Error('it is cut short or damaged');
  if (trainerSpec.modelType !== ModelType.UNIGRAM || trainerSpec.byteFallback)
    throw new Error('only unigram SentencePiece models without byte fallback are supported');
  if (
    !normalizerSpec.addDummyPrefix ||
    !normalizerSpec.removeExtraWhitespaces ||
    trainerSpec.treatWhitespaceAsSuffix
  )
    throw new Error('only SentencePiece’s usual handling of white space is supported');

  const characterMap = readCharacterMap(normalizerSpec.precompiledCharsmap);
  const scores = new Map<string, number>();
  let longest = 0;
  let lowest = 0;
  let crossesWords = false;
  for (const { piece, score, type } of pieces) {
    if (type !== PieceType.NORMAL && type !== PieceType.USER_DEFINED) continue;
    scores.set(piece, score);
    longest = Math.max(longest, piece.length);
    lowest = Math.min(lowest, score);
    crossesWords ||= piece.includes(SPACE_MARK, 1);
  }
  const lexicon = { scores, longest, crossesWords, unknown: Math.fround(lowest - UNKNOWN_PENALTY) };

  return {
    pieces: pieces.map(({ piece }) => (scores.has(piece) ? piece : '')),
    unknownId,
    split(original, rewrite) {
      const rewritten = rewrite && trace(original, rewrite);
      const { text, starts, ends } = markWords(trace(rewritten?.text ?? original, characterMap, rewritten));
      return bestSplit(text, lexicon).map(({ start, end }) => ({
        piece: text.slice(start, end),
        start: starts[start],
        end: ends[end - 1],
      }));
    },
  };
}
