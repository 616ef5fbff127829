import { basename } from 'node:path';
import { exportStored } from './export.ts';
import { readChosenFile } from './files.ts';
import { piecesOf, type Piece } from './pieces.ts';
import { readDocument, refuseEmpty, type ReadOptions, type SplitDocument } from './read.ts';

export interface DocumentHead extends Omit<SplitDocument, 'units'> {
  readonly pieces: number;
}

/** Everything that parses or writes a file, and so may take long. */
export class FileService {
  #pieces: Piece[] = [];

  /** Keeps the document, for `piece` to hand over. */
  async open(path: string, language: string | undefined, options?: ReadOptions): Promise<DocumentHead> {
    return this.openBytes(basename(path), await readChosenFile(path), language, options);
  }

  async openBytes(
    name: string,
    bytes: Uint8Array,
    language: string | undefined,
    options?: ReadOptions,
  ): Promise<DocumentHead> {
    const { units, ...head } = await readDocument(name, bytes, language, options);
    refuseEmpty(name, units);
    this.#pieces = piecesOf(bytes, units);
    return { ...head, pieces: this.#pieces.length };
  }

  async piece(index: number): Promise<Piece> {
    return this.#pieces[index];
  }

  readonly export = exportStored;
}
