import { SPACE_MARK, type Subword } from './sentencepiece.ts';
import type { Token, Tokenizer } from './tokenizer.ts';

/** One side of a model: how its text is split, and how the pieces are numbered. */
export interface Vocabulary {
  split(text: string): Subword[];
  /** By id. Control ids are empty. */
  readonly pieces: readonly string[];
}

export function subwordTokenizer(source: Vocabulary, target: Vocabulary, unknownId: number): Tokenizer {
  const encoderFor = ({ split, pieces }: Vocabulary): ((text: string) => Token[]) => {
    let ids: Map<string, number> | undefined;
    return (text) => {
      const known = (ids ??= new Map(pieces.map((piece, id) => [piece, id])));
      return split(text).map(({ piece, start, end }) => ({ id: known.get(piece) ?? unknownId, start, end }));
    };
  };
  const piece = (id: number): string => target.pieces[id] ?? '';

  return {
    encodeSource: encoderFor(source),
    encodeTarget: encoderFor(target),
    piece,
    unknownId,
    decode(ids, spellings) {
      let text = '';
      let spacePending = false;
      const tokens = ids.map((id, place) => {
        const spelling = spellings?.get(place) ?? piece(id);
        let start: number | undefined;
        for (const [index, part] of spelling.split(SPACE_MARK).entries()) {
          spacePending ||= index > 0;
          if (!part) continue;
          if (spacePending && text) text += ' ';
          spacePending = false;
          start ??= text.length;
          text += part;
        }
        return { id, start: start ?? text.length, end: text.length };
      });
      return { text, tokens };
    },
  };
}
