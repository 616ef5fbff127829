import { getEncoding } from 'encoding-sniffer';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

export interface DecodedText {
  /** Without the byte-order mark. */
  readonly text: string;
  /** Lower case. `iconv.encode(text, encoding, { addBOM: bom })` gives the bytes back. */
  readonly encoding: string;
  readonly bom: boolean;
}

/** Throws, with the cause, if the bytes are not text. */
export function decodeText(bytes: Uint8Array, declared?: string): DecodedText {
  const encoding = (declared ?? encodingOf(bytes)).toLowerCase();
  let bom = false;
  try {
    const text = iconv.decode(bytes, encoding, { fatal: true, stripBOM: () => (bom = true) });
    return { text, encoding, bom };
  } catch (cause) {
    throw new Error('It is not text, or its encoding is damaged or unknown. Save it as UTF-8 text.', {
      cause,
    });
  }
}

/** The detector's answer, under the name that the decoder knows. */
export function encodingOf(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { maxBytes: bytes.length + 1 });
  switch (encoding) {
    // The detector names no encoding for text that starts like a binary format, as "BMW" does like a bitmap.
    case null:
    case 'ascii':
    case 'UTF-8-SIG':
      return 'utf-8';
    case 'UTF-16':
      return getEncoding(bytes);
    default:
      return encoding;
  }
}
