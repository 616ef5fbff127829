import { crc32 } from 'node:zlib';
import { termsOf } from '../text/terms.ts';

/** Checksums of the source words that an adapter has learnt from. */
export type Domain = readonly number[];

/** So many are enough to know a domain by, and keep an adapter's file quick to write. */
const MOST_WORDS = 50_000;

export function widened(domain: Domain, sources: readonly string[]): Domain {
  const words = new Set(domain);
  for (const source of sources) for (const word of termsOf(source, Infinity)) words.add(crc32(word));
  return [...words].slice(-MOST_WORDS);
}

/** Whether too many of a text's terms are new. The more words a domain has, the fewer may be. */
export function isForeign(text: string, domain: ReadonlySet<number>): boolean {
  const terms = termsOf(text);
  const unknown = terms.filter((word) => !domain.has(crc32(word))).length;
  const allowed = Math.min(0.5, Math.max(0.2, 0.5 - 0.12 * Math.log2(domain.size / 1000)));
  return unknown > Math.max(1, allowed * terms.length);
}
