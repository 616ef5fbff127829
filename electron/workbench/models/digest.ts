import type { Hash } from 'node:crypto';
import { createReadStream } from 'node:fs';

/** Feeds a file to a hash and finishes it. */
export async function digestOf(path: string, hash: Hash, signal?: AbortSignal): Promise<string> {
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20, signal })) hash.update(chunk);
  return hash.digest('hex');
}
