import type { XmlElement } from '../xml/document.ts';
import { childNamed, childrenNamed, textIn } from '../xml/elements.ts';

/** Excel writes a character that XML would lose as `_x000D_`. Every line end becomes `\n`. */
export function unescapeText(text: string): string {
  return text
    .replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\r\n?/g, '\n');
}

/** Keeps text that looks like `_x000D_` from being read as a code. */
export function escapeText(text: string): string {
  return text.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
}

/** The runs of a shared string, an inline string or a comment, without the readings of Japanese words. */
export function runsOf(string: XmlElement): { text: string; properties?: XmlElement }[] {
  return [string, ...childrenNamed(string, 'r')]
    .map((run) => ({
      text: unescapeText(childrenNamed(run, 't').map(textIn).join('')),
      properties: childNamed(run, 'rPr'),
    }))
    .filter(({ text }) => text !== '');
}

/** Excel takes a file with a longer text for damaged. */
export function withinLimit(text: string, limit: number, what: string): string {
  if (text.length <= limit) return text;
  const start = text.slice(0, 30).replace(/\s/g, ' ');
  throw new Error(
    `Excel allows ${limit} characters in ${what}, and “${start}…” has ${text.length}. Shorten it.`,
  );
}

/** The name cut to length, and numbered as Excel does if it is in `taken`, to which it is added in lower case. */
export function uniqueName(wanted: string, taken: Set<string>, limit: number): string {
  const cut = (length: number): string => wanted.slice(0, length).replace(/[\ud800-\udbff]$/, '');
  let name = cut(limit);
  for (let number = 2; taken.has(name.toLowerCase()); number++)
    name = cut(limit - `${number}`.length) + number;
  taken.add(name.toLowerCase());
  return name;
}
