import type { Extent } from '../xml/document.ts';

/**
 * A stretch of a paragraph in its file. `space` is text that is left alone at the paragraph's edges, and `break`
 * is markup that reads as a line break. An `object` is markup that stands for something seen, such as a picture;
 * `hidden` markup is not seen, and keeps its order. An `open` or `close` without its other half is hidden.
 */
export interface Piece extends Extent {
  readonly kind: 'text' | 'space' | 'break' | 'open' | 'close' | 'object' | 'hidden';
  /** What a text or a space reads as. */
  readonly text?: string;
  /** What the ends of a pair are matched by. */
  readonly name?: string;
  /** For a pair that must be written exactly once, since it has an id or a text of its own. */
  readonly once?: boolean;
  /** Written in place of the file's own when the paragraph is translated. */
  readonly markup?: string;
}

/** The name of pairs that cannot stand inside one another. */
export const LINK = 'a';

export interface Syntax {
  /** A global pattern for the markup within a text. */
  readonly markup: RegExp;
  piece(match: RegExpExecArray): Pick<Piece, 'kind' | 'name' | 'text'>;
  decode(raw: string): string;
}

/** A match whose groups are the slash of an end tag and the tag's name, or else anything that is seen. */
export function tagOrObject({ groups }: RegExpExecArray): Pick<Piece, 'kind' | 'name'> {
  const name = groups?.name?.toLowerCase();
  return { kind: name === undefined ? 'object' : groups?.slash ? 'close' : 'open', name };
}

const isBlank = (character: string): boolean => ' \t\n\f'.includes(character);

/** Appends the pieces of the text in `extent`. */
export function addText(pieces: Piece[], text: string, extent: Extent, syntax: Syntax): Piece[] {
  const add = (kind: 'text' | 'space', start: number, end: number): void => {
    if (start < end) pieces.push({ kind, start, end, text: syntax.decode(text.slice(start, end)) });
  };
  const addWords = (from: number, to: number): void => {
    let [start, end] = [from, to];
    while (start < end && isBlank(text[start])) start++;
    while (start < end && isBlank(text[end - 1])) end--;
    add('space', from, start);
    add('text', start, end);
    add('space', end, to);
  };
  let position = extent.start;
  for (const match of text.slice(extent.start, extent.end).matchAll(syntax.markup)) {
    const start = extent.start + match.index;
    addWords(position, start);
    position = start + match[0].length;
    pieces.push({ ...syntax.piece(match), start, end: position });
  }
  addWords(position, extent.end);
  return pieces;
}

/** As a browser shows them: one space for several, and none beside a break, whose markup takes in those after it. */
export function collapseSpaces(pieces: readonly Piece[]): Piece[] {
  const result = [...pieces];
  /** The place of the last piece that is seen. */
  let last = -1;
  pieces.forEach((piece, index) => {
    const before = result[last]?.kind;
    if (piece.kind === 'space' && (before === 'space' || before === 'break')) {
      result[index] = { ...piece, text: '' };
      if (before === 'break' && result[last].end === piece.start) {
        result[last] = { ...result[last], end: piece.end };
        result[index] = { ...result[index], start: piece.end };
      }
    } else if (piece.kind !== 'open' && piece.kind !== 'close' && piece.kind !== 'hidden') {
      if (piece.kind === 'break' && before === 'space') result[last] = { ...result[last], text: '' };
      if (piece.text) result[index] = { ...piece, text: piece.text.replace(/[ \t\n\f]+/g, ' ') };
      last = index;
    }
  });
  return result;
}
