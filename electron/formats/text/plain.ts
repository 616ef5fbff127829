import type { OpenedFile } from '../filter.ts';
import { plainText } from '../segment.ts';
import { encodeLike, readText } from './encoding.ts';

const LINE_END = /(\r\n|\r|\n)/g;

/** Each line that is not blank is a unit, with its line number as id. */
export function openText(bytes: Uint8Array): OpenedFile {
  const file = readText(bytes);
  /** Lines at the even places, and their ends between them. */
  const parts = file.text.split(LINE_END);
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
      return encodeLike(file, lines.join(''));
    },
  };
}
