import { readFile } from 'node:fs/promises';
import { readSentencePiece, type SentencePieceModel } from '../../text/sentencepiece.ts';
import { blame } from './model-file.ts';

export function loadSentencePiece(path: string): Promise<SentencePieceModel> {
  return readFile(path)
    .then(readSentencePiece)
    .catch((error: unknown) => Promise.reject(blame(path, error)));
}
