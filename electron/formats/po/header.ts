import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { decodeText, type DecodedText } from '../decode-text.ts';
import { localeOf } from '../memory/languages.ts';

const SCRIPTS = new Map([
  ['latin', 'Latn'],
  ['cyrillic', 'Cyrl'],
]);

/** In the charset that its header declares, unless it has since been saved as Unicode. */
export function decodeCatalogue(bytes: Uint8Array): DecodedText {
  const narrow = iconv.decode(bytes, 'latin1');
  const encoding = narrow
    .match(/^[^#\r\n]{0,40}"Content-Type:[^"]{0,80}charset=([\w-]+)/im)?.[1]
    .toLowerCase();
  const isUnicode = /[^\t-~]/.test(narrow) && isUtf8(bytes);
  if (!encoding || !iconv.encodingExists(encoding) || /^utf|ascii/.test(encoding) || isUnicode)
    return decodeText(bytes);
  return { text: iconv.decode(bytes, encoding), encoding, bom: false };
}

/** The values in a header's text, by their names in lower case. */
export function headerValues(text: string): Map<string, string> {
  const lines = text.matchAll(/^([\w-]+):(.*)/gm);
  return new Map(Array.from(lines, ([, name, value]) => [name.toLowerCase(), value.trim()]));
}

/** From gettext's way of writing it, such as `pt_BR` or `sr_RS@latin`. */
export function languageOf(locale: string | undefined): string | undefined {
  const [, language, rest = '', modifier] =
    locale?.match(/^([a-z]{2,3})([-_][\w-]+)?(?:\.[\w-]+)?(?:@(\w+))?$/i) ?? [];
  const script = SCRIPTS.get(modifier);
  return language && localeOf(`${language}${script ? `-${script}` : ''}${rest}`)?.baseName;
}

/** The header's `msgstr` as it is written, with these values. Its other lines stay as they are. */
export function withValues(written: string, values: ReadonlyMap<string, string>, lineEnd: string): string {
  let result = written;
  for (const [name, value] of values) {
    const old = new RegExp(String.raw`(?<="|\\n)${name}:(?:[^\\]|\\[^n])*?(?:\\n|(?="$))`, 'i');
    const line = `${name}: ${value}\\n`;
    if (old.test(result)) result = result.replace(old, () => line);
    else result = `${result.replace(/(?<!\\n|")"$/, '\\n"')}${lineEnd}"${line}"`;
  }
  return result;
}
