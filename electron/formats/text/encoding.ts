import iconv from 'iconv-lite';
import { decodeText, type DecodedText } from '../decode-text.ts';

export interface TextFile extends DecodedText {
  readonly bytes: Uint8Array;
}

export function readText(bytes: Uint8Array, declared?: string): TextFile {
  const decoded = decodeText(bytes, declared);
  if (decoded.text.includes('\0')) throw new Error('It is not text. It is misnamed or damaged.');
  return { ...decoded, bytes };
}

export function canEncode(text: string, encoding: string): boolean {
  return iconv.decode(iconv.encode(text, encoding), encoding, { stripBOM: false }) === text;
}

/** In the file's own encoding or, if that cannot hold the text, in UTF-8. */
export function encodeLike({ bytes, text, encoding, bom }: TextFile, result: string): Uint8Array {
  if (result === text) return bytes;
  // The mark tells the programs that read the old encoding that this file is in another.
  return canEncode(result, encoding)
    ? iconv.encode(result, encoding, { addBOM: bom })
    : iconv.encode(result, 'utf-8', { addBOM: true });
}
