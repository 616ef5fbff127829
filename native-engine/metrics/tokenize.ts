import { splitAtSpaces } from './ngrams.ts';

const ENTITIES = { '&quot;': '"', '&amp;': '&', '&lt;': '<', '&gt;': '>' };

/**
 * What sacreBLEU's `zh` sets apart in practice. Its ranges beyond U+FFFF are written with four-digit escapes,
 * so they take in the punctuation and symbols from U+2001 instead, and published scores depend on that.
 */
const CHINESE =
  /[\u2001-\u2a6d\u2e80-\u2fdf\u2ff0-\u303f\u3100-\u312f\u31a0-\u31ef\u3200-\u4db5\u4e00-\u9fbb\uf900-\ufa2d\ufa30-\ufa6a\ufa70-\ufad9\ufe10-\ufe1f\ufe30-\ufe4f\uff00-\uffef]/gu;

/** What Tercom's Asian support sets apart: ideographs and their punctuation, but not kana. */
const ASIAN =
  /[\u2e80-\u2eff\u3001\u3002\u3008-\u3011\u3014-\u301f\u30fb\u31c0-\u31ef\u3200-\u4dbf\u4e00-\u9fff\uf900-\ufaff\ufe30-\ufe4f\uff01\uff02\uff08\uff09\uff0c\uff0e\uff1a\uff1b\uff1f\uff61-\uff65]/g;

const SYMBOL = /[!-&(-+/:-@[-`{-~]/g;
const POSSESSIVE = new RegExp(`'s(?=[ \\n]|${SYMBOL.source})`, 'g');

/** Punctuation stands alone, except for apostrophes, hyphens after letters, and marks inside numbers. */
function splitPunctuation(text: string): string[] {
  return splitAtSpaces(
    text
      .replace(SYMBOL, ' $& ')
      .replace(/(\D)([.,])/gu, '$1 $2 ')
      .replace(/([.,])(\D)/gu, ' $1 $2')
      .replace(/(\d)-/g, '$1 - '),
  );
}

function unescape(text: string): string {
  return Object.entries(ENTITIES).reduce(
    (line, [entity, character]) => line.replaceAll(entity, character),
    text,
  );
}

function tokenize13a(text: string): string[] {
  return splitPunctuation(` ${unescape(text.trimEnd().replaceAll('<skipped>', '').replaceAll('-\n', ''))} `);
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

/** In lower case, split at spaces. Chinese and Japanese get sacreBLEU's normalising with Asian support. */
export function terWords(text: string, language: string | undefined): string[] {
  const line = text.toLowerCase();
  if (!language || !['zh', 'ja'].includes(new Intl.Locale(language).language)) return splitAtSpaces(line);
  const padded = ` ${unescape(line.trimEnd().replaceAll('\n-', ''))} `;
  return splitPunctuation(padded.replace(POSSESSIVE, " 's").replace(ASIAN, ' $& '));
}

/** Every character but white space. */
export function characters(text: string): string[] {
  return [...splitAtSpaces(text).join('')];
}
