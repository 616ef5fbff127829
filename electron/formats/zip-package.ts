import {
  ERR_UNSAFE_FILENAME,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
  type Entry,
} from '@zip.js/zip.js';
import { unescape } from 'node:querystring';
import { crc32, deflateRawSync, inflateRawSync } from 'node:zlib';
import { isZip } from './recognise.ts';
import {
  readXml,
  spendBytes,
  xmlBudget,
  type Take,
  type XmlBudget,
  type XmlDocument,
} from './xml/document.ts';

export interface ZipPackage {
  /** Names are matched without regard to case. */
  has(name: string): boolean;
  /** Of all parts, in the package's order. */
  readonly names: readonly string[];
  /** Its size is spent from `budget`, by default the package's. */
  read(name: string, budget?: XmlBudget): Promise<Uint8Array>;
  readXml(name: string, take?: Take): Promise<XmlDocument>;
  /** The package with new content for some parts. The others are copied as they are, still compressed. */
  write(parts: ReadonlyMap<string, Uint8Array>): Promise<Uint8Array>;
}

const MAX_PARTS = 20_000;
const MAX_GIGABYTES = 2;
const STORED = 0;
const DEFLATED = 8;
const OPTIONS = { useWebWorkers: false };

/** Some tools write Windows separators, and percent-encode names. */
const keyOf = (name: string): string => unescape(name).replaceAll('\\', '/').toLowerCase();

/** A package inside another file spends from that file's `budget`. */
export async function openPackage(bytes: Uint8Array, budget = xmlBudget()): Promise<ZipPackage> {
  const listed = await listEntries(bytes);
  const entries = listed.filter((entry) => !entry.directory);
  const byKey = new Map(entries.map((entry) => [keyOf(entry.filename), entry]));
  const read = async (name: string, allowance = budget): Promise<Uint8Array> => {
    const entry = byKey.get(keyOf(name));
    if (!entry) throw new Error(`It is damaged: its part ${name} is missing.`);
    // Unpacking stops at the declared size, so a part cannot take more by lying about it.
    spendBytes(allowance, entry.uncompressedSize);
    return unpack(bytes, entry);
  };
  return {
    has: (name) => byKey.has(keyOf(name)),
    names: entries.map(({ filename }) => filename),
    read,

    async readXml(name, take) {
      const content = await read(name);
      try {
        return readXml(content, budget, take);
      } catch (cause) {
        throw new Error((cause as Error).message.replace(/^Its XML/, `Its part ${name}`), { cause });
      }
    },

    async write(parts) {
      if (parts.size === 0) return bytes;
      const changed = new Map([...parts].map(([name, content]) => [keyOf(name), content]));
      const zip = new ZipWriter(new Uint8ArrayWriter(), {
        ...OPTIONS,
        dataDescriptor: false,
        extendedTimestamp: false,
      });
      for (const entry of new Map(listed.map((entry) => [keyOf(entry.filename), entry])).values()) {
        const { filename, lastModDate, directory } = entry;
        const content = changed.get(keyOf(filename));
        const {
          compressionMethod,
          uncompressedSize,
          crc32: checksum,
        } = content
          ? { compressionMethod: DEFLATED, uncompressedSize: content.length, crc32: crc32(content) }
          : entry;
        const packed = new Uint8ArrayReader(content ? deflateRawSync(content) : packedData(bytes, entry));
        const description = { compressionMethod, uncompressedSize, crc32: checksum, passThrough: true };
        await zip.add(filename, directory ? undefined : packed, {
          lastModDate,
          ...(directory ? { directory } : description),
        });
      }
      return zip.close();
    },
  };
}

async function listEntries(bytes: Uint8Array): Promise<Entry[]> {
  const parts: Entry[] = [];
  try {
    for await (const entry of new ZipReader(new Uint8ArrayReader(bytes), OPTIONS).getEntriesGenerator()) {
      if (parts.push(entry) > MAX_PARTS) break;
    }
  } catch (cause) {
    if ((cause as Error).message === ERR_UNSAFE_FILENAME) {
      throw new Error('It has a part whose path leads out of the package.', { cause });
    }
    throw new Error('It is damaged or cut short: its zip package cannot be read.', { cause });
  }
  const total = (size: 'compressedSize' | 'uncompressedSize'): number =>
    parts.reduce((sum, part) => sum + part[size], 0);
  if (parts.length > MAX_PARTS) throw new Error(`It has more than ${MAX_PARTS} parts, which is the limit.`);
  if (parts.some((part) => part.encrypted)) {
    throw new Error('It is protected by a password. Save a copy without one.');
  }
  if (total('uncompressedSize') > MAX_GIGABYTES * 2 ** 30) {
    throw new Error(`It unpacks to more than ${MAX_GIGABYTES} GB, which is the limit.`);
  }
  if (total('compressedSize') > bytes.length) throw new Error('It is damaged: its parts overlap.');
  return parts;
}

function damaged({ filename }: Entry, cause?: unknown): Error {
  return new Error(`It is damaged: its part ${filename} cannot be unpacked.`, { cause });
}

/** What follows the part's local header: 30 bytes, its name and its extra fields. */
function packedData(bytes: Uint8Array, entry: Entry): Uint8Array {
  const rest = new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length).subarray(entry.offset);
  if (rest.length < 30 || !isZip(rest)) throw damaged(entry);
  const header = new DataView(rest.buffer, rest.byteOffset);
  const start = 30 + header.getUint16(26, true) + header.getUint16(28, true);
  return rest.subarray(start, start + entry.compressedSize);
}

/** With zlib, since the zip library's streams take longer to set up than most parts take to read. */
function unpack(bytes: Uint8Array, entry: Entry): Uint8Array {
  const packed = packedData(bytes, entry);
  let content: Uint8Array;
  try {
    const maxOutputLength = entry.uncompressedSize || 1;
    content =
      entry.compressionMethod === STORED ? packed.slice() : inflateRawSync(packed, { maxOutputLength });
  } catch (cause) {
    throw damaged(entry, cause);
  }
  if (content.length !== entry.uncompressedSize || crc32(content) !== entry.crc32) throw damaged(entry);
  return content;
}
