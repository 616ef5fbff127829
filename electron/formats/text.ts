import iconv from 'iconv-lite';
import { decodeText } from './decode-text.ts';
import type { OpenedFile } from './filter.ts';
import { plainText } from './segment.ts';

const LINE_END = /(\r\n|\r|\n)/g;

/** Each line that is not blank is a unit, with its line number as id. */
export function openText(bytes: Uint8Array): OpenedFile {
  const { text, encoding, bom } = decodeText(bytes);
  if (text.includes('\0')) throw new Error('It is not text. It is misnamed or damaged.');
  /** Lines at the even places, and their ends between them. */
  const parts = text.split(LINE_END);
  const idAt = (index: number): string | undefined =>
    /\S/.test(parts[index]) ? String(index / 2 + 1) : undefined;

  return {
    units: parts.flatMap((line, index) => {
      const id = idAt(index);
      return id ? [{ id, source: [line], segmented: false }] : [];
    }),

    async write(targets) {
      const lines = parts.map((line, index) => {
        const target = targets.get(idAt(index) ?? '')?.target;
        if (!target) return line;
        const lineEnd = parts[index + 1] ?? parts[1] ?? '\n';
        return plainText(target).toWellFormed().replaceAll('\0', '').replace(LINE_END, lineEnd);
      });
      const result = lines.join('');
      if (result === text) return bytes;
      const encoded = iconv.encode(result, encoding, { addBOM: bom });
      // The mark tells the programs that read the old encoding that this file is in another.
      return iconv.decode(encoded, encoding) === result
        ? encoded
        : iconv.encode(result, 'utf-8', { addBOM: true });
    },
  };
}
