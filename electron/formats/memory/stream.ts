import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import iconv from 'iconv-lite';

export function readStretch(path: string, start: number, length: number): Promise<Buffer> {
  return buffer(createReadStream(path, { start, end: start + length - 1 }));
}

/** A file's text in pieces, without its byte-order mark, and with `\n` for every line end. */
export async function* streamText(path: string, encoding: string): AsyncGenerator<string> {
  if (!iconv.encodingExists(encoding))
    throw new Error(`Its encoding, ${encoding}, is unknown. Save it as UTF-8.`);
  const decoder = iconv.getDecoder(encoding);
  let afterReturn = false;
  for await (const bytes of createReadStream(path)) {
    const text: string = decoder.write(bytes as Buffer);
    yield text.slice(afterReturn && text.startsWith('\n') ? 1 : 0).replace(/\r\n?/g, '\n');
    afterReturn = text.endsWith('\r');
  }
  yield decoder.end() ?? '';
}

/** Bytes that the encoding does not allow come out of `streamText` as U+FFFD. */
export function checkDecoded(text: string): void {
  if (text.includes('\ufffd')) throw new Error('It has a character that is damaged, or in another encoding.');
}
