import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { crc32 } from 'node:zlib';
import { bytesOf } from '../graph/graph.ts';

/**
 * Adapters and training checkpoints: the length of a JSON header in four bytes, the header, then arrays of
 * little-endian floats. The header has the `FORMAT`, each array's length and checksum, and the caller's `facts`.
 */
export interface State<Facts> {
  readonly facts: Facts;
  readonly arrays: readonly Float32Array[];
}

interface Header<Facts> {
  readonly format: number;
  readonly facts: Facts;
  readonly arrays: readonly { length: number; crc32: number }[];
}

const FORMAT = 1;
const LONGEST_HEADER = 1 << 24;

/** Replaces the file in one step. It has one writer at a time.
 * It does not wait for the disk: all that such a file holds can be learnt again. */
export function writeState<Facts>(path: string, { facts, arrays }: State<Facts>): void {
  const described = arrays.map((array) => ({ length: array.length, crc32: crc32(bytesOf(array)) }));
  const header = Buffer.from(
    JSON.stringify({ format: FORMAT, facts, arrays: described } satisfies Header<Facts>),
  );
  const draft = `${path}.part`;
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(draft, '', { mode: 0o600 });
    for (const part of [Uint32Array.of(header.length), header, ...arrays]) {
      writeFileSync(draft, bytesOf(part), { flag: 'a' });
    }
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** The facts and the first `count` arrays. Undefined if the file is missing or damaged. */
export function readState<Facts>(path: string, count = Infinity): State<Facts> | undefined {
  if (!existsSync(path)) return undefined;
  const descriptor = openSync(path, 'r');
  const fill = <T extends ArrayBufferView>(view: T): T => {
    readSync(descriptor, bytesOf(view));
    return view;
  };
  try {
    const [length] = fill(new Uint32Array(1));
    const header = JSON.parse(
      fill(Buffer.alloc(Math.min(length, LONGEST_HEADER))).toString(),
    ) as Header<Facts>;
    if (header.format !== FORMAT) throw new Error(`${path} was saved by a newer version of Tulka.`);
    const described = header.arrays.slice(0, count);
    const arrays = described.map((array) => fill(new Float32Array(array.length)));
    const whole = arrays.every((array, index) => crc32(bytesOf(array)) === described[index].crc32);
    return whole ? { facts: header.facts, arrays } : undefined;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  } finally {
    closeSync(descriptor);
  }
}

/** Changes whenever the file is replaced. */
export function stampOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return JSON.stringify([path, stats?.ino, stats?.size, stats?.ctimeMs]);
}
