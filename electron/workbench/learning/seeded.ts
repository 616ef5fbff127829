import { crc32 } from 'node:zlib';

/** A number from 0 up to 1 that looks random, and is always the same for the same text. */
export function seeded(text: string): number {
  // Checksums of like texts are alike, so the bits are stirred.
  const stirred = Math.imul(crc32(text), 0x9e3779b1);
  return (Math.imul(stirred ^ (stirred >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
}
