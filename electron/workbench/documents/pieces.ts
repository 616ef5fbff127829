import { spansOf, textOf } from '../../../native-engine/text/span.ts';
import type { NewSegment, NewUnit } from '../storage/units.ts';
import { engineText } from '../suggestions/suggestion.ts';
import type { SplitUnit } from './read.ts';

const BYTES_AT_ONCE = 2 ** 20;
const SEGMENTS_AT_ONCE = 500;

const COUNTED_SINGLY = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}`;
const WORD = new RegExp(String.raw`[${COUNTED_SINGLY}]|[^\s${COUNTED_SINGLY}]+`, 'gu');

/** A part of a document, small enough to be sent and stored between two keystrokes. */
export type Piece = { readonly bytes: Uint8Array } | { readonly units: readonly NewUnit[] };

/** What stands between spaces and has a letter or digit. Chinese and Japanese count by the character. */
export function countWords(text: string): number {
  return spansOf(text, WORD).filter((span) => /[\p{L}\p{N}]/u.test(textOf(text, span))).length;
}

export function newSegments(unit: SplitUnit, firstPosition: number): NewSegment[] {
  const { target = [], state = 'draft', locked = false, note = null } = unit;
  const isEmpty = target.length === 0;
  return unit.sentences.map((sentence, index) => {
    const text = engineText(sentence.source);
    return {
      ...sentence,
      position: firstPosition + index,
      text,
      words: countWords(text),
      target,
      status: isEmpty ? ('empty' as const) : state,
      origin: isEmpty ? null : ('imported' as const),
      locked,
      note,
    };
  });
}

export function piecesOf(original: Uint8Array, units: readonly SplitUnit[]): Piece[] {
  const pieces: Piece[] = [];
  for (let start = 0; start < original.length; start += BYTES_AT_ONCE) {
    // A copy, since sending a view would send all that it is a view of.
    pieces.push({ bytes: new Uint8Array(original.subarray(start, start + BYTES_AT_ONCE)) });
  }
  let batch: NewUnit[] = [];
  let position = 0;
  let batchEnd = 0;
  for (const unit of units) {
    if (position >= batchEnd) {
      batch = [];
      batchEnd = position + SEGMENTS_AT_ONCE;
      pieces.push({ units: batch });
    }
    batch.push({ id: unit.id, source: unit.source, segments: newSegments(unit, position) });
    position += unit.sentences.length;
  }
  return pieces;
}
