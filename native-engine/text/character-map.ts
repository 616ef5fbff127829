/** What the start of a text turns into, and how many UTF-16 code units it takes. */
export interface Replacement {
  readonly length: number;
  readonly text: string;
}

/** The longest rule that applies at `start`, if any. */
export type CharacterMap = (text: string, start: number) => Replacement | undefined;

/**
 * A SentencePiece model's own normalising rules: a double-array trie over UTF-8, then the replacements.
 * They are near NFKC but frozen when the model was made, so `String.normalize` would give other ids.
 */
export function readCharacterMap(compiled: Uint8Array): CharacterMap {
  if (compiled.length === 0) return () => undefined;
  const bytes = Buffer.from(compiled);
  const trieEnd = 4 + bytes.readUInt32LE(0);
  if (trieEnd > bytes.length) throw new Error('its normalising rules are cut short');
  const trie = new Uint32Array(new Uint8Array(bytes.subarray(4, trieEnd)).buffer);
  const children = (unit: number): number => (unit >>> 10) << ((unit & 0x200) >>> 6);
  const encoder = new TextEncoder();
  const character = new Uint8Array(4);

  return (text, start) => {
    let longest: Replacement | undefined;
    let node = children(trie[0]);
    for (let end = start; end < text.length;) {
      const next = characterAt(text, end);
      character[0] = next.charCodeAt(0);
      const written = next < '\x80' ? 1 : encoder.encodeInto(next, character).written;
      let unit = 0;
      for (let byte = 0; byte < written; byte++) {
        node ^= character[byte];
        unit = trie[node];
        if ((unit & 0x800000ff) !== character[byte] || character[byte] === 0) return longest;
        node ^= children(unit);
      }
      end += next.length;
      if (unit & 0x100) {
        const at = trieEnd + (trie[node] & 0x7fffffff);
        longest = { length: end - start, text: bytes.toString('utf8', at, bytes.indexOf(0, at)) };
      }
    }
    return longest;
  };
}

/** The whole code point that starts at `index`. */
export function characterAt(text: string, index: number): string {
  return (text.codePointAt(index) ?? 0) > 0xffff ? text.slice(index, index + 2) : text[index];
}
