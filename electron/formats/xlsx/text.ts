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
