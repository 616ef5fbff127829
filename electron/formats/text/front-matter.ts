import { isMap, isScalar, parseDocument, stringify, visit } from 'yaml';
import { TEMPLATE_CODE } from '../placeholders.ts';
import { writerOf, type MarkedFile } from './marked-file.ts';
import { addText, tagOrObject, type Syntax } from './pieces.ts';

const YAML = /^---[ \t]*\n(.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|$)/s;
const TOML = /^\+\+\+[ \t]*\n.*?\n\+\+\+[ \t]*(?:\n|$)/s;
const TOML_STRING = /^([\w-]+)[ \t]*=[ \t]*("(?:[^"\\\n]|\\["\\nt])*")/dgm;
/** Keys whose values a site shows to its readers. The others are settings. */
const SHOWN =
  /(?:title|description|summary|abstract|excerpt|caption|heading|headline|tagline|teaser|quote|label|lead(?:-in)?|\balt|\bintro)$/i;
const MAX_CHARACTERS = 100_000;

/** HTML tags, addresses and templates. */
const VALUE: Syntax = {
  markup: new RegExp(
    String.raw`<(?<slash>/?)(?<name>a|em|strong|span|br|code)\b[^<>]*>|\]\([^()\s]*\)|https?://[^\s<>()]*[\w/]|${TEMPLATE_CODE}`,
    'g',
  ),
  piece: tagOrObject,
  decode: (raw) => raw,
};

const asItIs = writerOf((text) => text, '\n');

export function withoutFrontMatter(text: string): string {
  return text.replace(YAML.test(text) ? YAML : TOML, '');
}

/** Adds the values that readers see, and gives the length of the front matter, which is 0 if there is none. */
export function addFrontMatter(file: MarkedFile): number {
  const head = file.text.slice(0, MAX_CHARACTERS);
  const add = (key: string, text: string, [start, end]: number[], quote: (text: string) => string): void => {
    if (!SHOWN.test(key)) return;
    const value = text.trim();
    // The value is read with its quoting undone, so each piece brings its markup, and has the whole value's place.
    const pieces = addText([], value, { start: 0, end: value.length }, VALUE).map((piece) => ({
      ...piece,
      markup: value.slice(piece.start, piece.end),
      start,
      end,
    }));
    file.add(pieces, (parts) => quote(asItIs(parts)), { note: key });
  };

  const [toml] = TOML.exec(head) ?? [];
  for (const { 1: key, 2: value, indices } of toml?.matchAll(TOML_STRING) ?? []) {
    add(key, JSON.parse(value.replaceAll('\t', '\\t')) as string, indices?.[2] as number[], JSON.stringify);
  }
  const [yaml, content = ''] = YAML.exec(head) ?? [];
  if (!yaml) return toml?.length ?? 0;

  const offset = yaml.indexOf('\n') + 1;
  const document = parseDocument(content, { uniqueKeys: false });
  // Two rules with a paragraph between them look the same.
  if (document.contents && !isMap(document.contents)) return 0;
  visit(document, {
    Pair(_, { key, value }) {
      if (!isScalar(key) || !isScalar(value) || typeof value.value !== 'string' || !value.range) return;
      const [from, to] = value.range;
      const staysPlain = (text: string): boolean =>
        value.type === 'PLAIN' &&
        !/[,[\]{}]/.test(text) &&
        stringify(text, { lineWidth: 0, version: '1.1' }) === `${text}\n`;
      const end = from + content.slice(from, to).trimEnd().length;
      add(String(key.value), value.value, [offset + from, offset + end], (text) =>
        staysPlain(text) ? text : JSON.stringify(text),
      );
    },
  });
  return yaml.length;
}
