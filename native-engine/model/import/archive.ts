import { crc32, inflateRawSync } from 'node:zlib';
import type { BinaryFile } from './model-file.ts';

/** A member of a zip file. Zip libraries are asynchronous or want the whole file in memory; weights allow neither. */
export interface Member {
  readonly size: number;
  /** Reading through to the end checks the member's checksum too, unless more than a header is skipped. */
  read(file: BinaryFile, offset: number, length: number): Buffer<ArrayBuffer>;
}

const END_RECORD = Buffer.from('PK\x05\x06', 'latin1');
const ZIP64_LOCATOR = 0x07064b50;
const DIRECTORY_ENTRY = 0x02014b50;
const IN_ZIP64_FIELD = 0xffffffff;
const DEFLATED = 8;
const SMALL_HEADER = 1024;

function readDirectory(file: BinaryFile): Buffer {
  const tailLength = Math.min(file.size, 0x10000 + 42);
  const tail = file.read(file.size - tailLength, tailLength);
  const end = tail.lastIndexOf(END_RECORD);
  if (end < 0) throw new Error('it is cut short or damaged (its table of contents is missing)');
  if (end < 20 || tail.readUInt32LE(end - 20) !== ZIP64_LOCATOR)
    return file.read(tail.readUInt32LE(end + 16), tail.readUInt32LE(end + 12));
  const record = file.read(Number(tail.readBigUInt64LE(end - 12)), 56);
  return file.read(Number(record.readBigUInt64LE(48)), Number(record.readBigUInt64LE(40)));
}

/** Swaps each overflowed 32-bit value for its 64-bit form in the extra fields. */
function withZip64(values: number[], extra: Buffer): number[] {
  let at = 0;
  while (at + 4 <= extra.length && extra.readUInt16LE(at) !== 1) at += 4 + extra.readUInt16LE(at + 2);
  at -= 4;
  return values.map((value) => (value === IN_ZIP64_FIELD ? Number(extra.readBigUInt64LE((at += 8))) : value));
}

export function indexArchive(file: BinaryFile): Map<string, Member> {
  const directory = readDirectory(file);
  const members = new Map<string, Member>();
  for (let at = 0; at < directory.length;) {
    const entry = directory.subarray(at);
    if (entry.readUInt32LE(0) !== DIRECTORY_ENTRY) throw new Error('its table of contents is damaged');
    const nameEnd = 46 + entry.readUInt16LE(28);
    const extraEnd = nameEnd + entry.readUInt16LE(30);
    const name = entry.toString('utf8', 46, nameEnd);
    const deflated = entry.readUInt16LE(10) === DEFLATED;
    const checksum = entry.readUInt32LE(16);
    const [size, packedSize, header] = withZip64(
      [24, 20, 42].map((field) => entry.readUInt32LE(field)),
      entry.subarray(nameEnd, extraEnd),
    );
    at += extraEnd + entry.readUInt16LE(32);

    members.set(name, {
      size,
      read(from, offset, length) {
        if (offset + length > size) throw new Error(`it is damaged (${name} is too short)`);
        const local = from.read(header, 30);
        const start = header + 30 + local.readUInt16LE(26) + local.readUInt16LE(28);
        const whole = deflated && inflateRawSync(from.read(start, packedSize), { maxOutputLength: size });
        const part = (first: number, count: number): Buffer<ArrayBuffer> =>
          whole
            ? Buffer.from(new Uint8Array(whole.subarray(first, first + count)).buffer)
            : from.read(start + first, count);
        const bytes = part(offset, length);
        // PyTorch can be told to write no checksums, and then writes 0.
        const checkable = checksum !== 0 && offset <= SMALL_HEADER && offset + length === size;
        if (checkable && crc32(bytes, crc32(part(0, offset))) !== checksum)
          throw new Error(`it is damaged (${name} fails its checksum)`);
        return bytes;
      },
    });
  }
  return members;
}
