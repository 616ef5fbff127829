import { splitAtSpaces } from './ngrams.ts';

const ENTITIES = { '&quot;': '"', '&amp;': '&', '&lt;': '<', '&gt;': '>' };

/**
 * What sacreBLEU's `zh` sets apart in practice. Its ranges beyond U+FFFF are written with four-digit escapes,
 * so they take in the punctuation and symbols from U+2001 instead, and published scores depend on that.
 */
const CHINESE =
  /[\u2001-\u2a6d\u2e80-\u2fdf\u2ff0-\u303f\u3100-\u312f\u31a0-\u31ef\u3200-\u4db5\u4e00-\u9fbb\uf900-\ufa2d\ufa30-\ufa6a\ufa70-\ufad9\ufe10-\ufe1f\ufe30-\ufe4f\uff00-\uffef]/gu;

/** Punctuation stands alone, except for apostrophes, hyphens after letters, and marks inside numbers. */
function splitPunctuation(text: string): string[] {
  return splitAtSpaces(
    text
      .replace(/[!-&(-+/:-@[-`{-~]/g, ' $& ')
      .replace(/(\D)([.,])/gu, '$1 $2 ')
      .replace(/([.,])(\D)/gu, ' $1 $2')
      .replace(/(\d)-/g, '$1 - '),
  );
}

function tokenize13a(text: string): string[] {
  let line = text.trimEnd().replaceAll('<skipped>', '').replaceAll('-\n', '');
  for (const [entity, character] of Object.entries(ENTITIES)) line = line.replaceAll(entity, character);
  return splitPunctuation(` ${line} `);
}

/** sacreBLEU's `zh` for Chinese, its `char` for Japanese, and otherwise its `13a`. */
export function tokenize(text: string, language: string | undefined): string[] {
  switch (language && new Intl.Locale(language).language) {
    case 'zh':
      return splitPunctuation(text.trim().replace(CHINESE, ' $& '));
    case 'ja':
      return characters(text);
    default:
      return tokenize13a(text);
  }
}

/** Every character but white space. */
export function characters(text: string): string[] {
  return [...splitAtSpaces(text).join('')];
}
