import type { TransformerConfig } from '../../model/config.ts';
import type { Tokenizer } from '../../text/tokenizer.ts';
import type { Course } from '../search.ts';

/** A token, and the characters that it is to be written as. `▁` is a space. */
export interface Piece {
  readonly id: number;
  readonly text: string;
}

/** Finds the tokens with which a model can write a given text. */
export class Speller {
  readonly endId: number;
  readonly piece: Tokenizer['piece'];
  readonly decode: Tokenizer['decode'];
  readonly #tokenizer: Tokenizer;
  readonly #size: number;
  #sorted: Piece[] | undefined;

  constructor(tokenizer: Tokenizer, { decoder, endId }: TransformerConfig) {
    this.endId = endId;
    this.piece = tokenizer.piece;
    this.decode = tokenizer.decode;
    this.#tokenizer = tokenizer;
    this.#size = decoder.vocabulary;
  }

  /** The model's own way. A character that it lacks goes in as the unknown mark, and keeps its spelling. */
  spell(text: string): Piece[] {
    // A tokenizer puts a space before every text, and no piece holds a bracket and letters.
    const lead = text.startsWith('▁') ? '' : '(';
    const plain = lead + text.replace(/^▁/, '').replaceAll('▁', ' ');
    const tokens = this.#tokenizer.encodeTarget(plain).filter(({ end }) => !lead || end > lead.length);
    let done = lead.length;
    return tokens.map(({ id, end }) => {
      const space = this.#tokenizer.piece(id).startsWith('▁') ? '▁' : '';
      return { id, text: space + plain.slice(done, (done = Math.max(done, end))).trimStart() };
    });
  }

  /** The pieces that `text` begins with and goes beyond. */
  within(text: string): Piece[] {
    return Array.from({ length: text.length - 1 }, (_, last) => text.slice(0, last + 1)).flatMap((start) => {
      const piece = this.#pieces[this.#firstFrom(start)];
      return piece?.text === start ? [piece] : [];
    });
  }

  /** The pieces that begin with `text`. */
  extending(text: string): Piece[] {
    return this.#pieces.slice(this.#firstFrom(text), this.#firstFrom(`${text}\uffff`));
  }

  get #pieces(): Piece[] {
    return (this.#sorted ??= Array.from({ length: this.#size }, (_, id) => ({
      id,
      text: this.piece(id),
    })).sort((a, b) => (a.text < b.text ? -1 : 1)));
  }

  #firstFrom(text: string): number {
    let first = 0;
    for (let beyond = this.#pieces.length; first < beyond;) {
      const middle = (first + beyond) >> 1;
      if (this.#pieces[middle].text < text) first = middle + 1;
      else beyond = middle;
    }
    return first;
  }
}

/** A course's spellings once `piece` stands at `index`. */
export function spelt(
  { spellings }: Course,
  index: number,
  piece: Piece,
  speller: Speller,
): Course['spellings'] {
  return piece.text === speller.piece(piece.id) ? spellings : new Map(spellings).set(index, piece.text);
}
