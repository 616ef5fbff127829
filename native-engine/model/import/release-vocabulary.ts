import type { MarianVocabulary } from './marian.ts';
import { reading, readText } from './model-file.ts';
import { parseYaml } from './yaml.ts';

const WELL_ESCAPED = /^(?:"(?:[^"\\]|\\[0abtnvfreNLP_ "/\\]|\\[xuU]\p{AHex}{2})*"|'(?:[^']|'')*')$/u;

/** Some releases put quotes around each entry and escape nothing, so what is not valid YAML is taken as it stands. */
function unquote(key: string): string {
  if (!/^(".*"|'.*')$/s.test(key)) return key;
  const inside = key.slice(1, -1);
  const escapes = inside.includes(key[0] === '"' ? '\\' : "'");
  return escapes && WELL_ESCAPED.test(key) ? String(parseYaml(key)) : inside;
}

/** Entry by entry: YAML would read `no`, `null`, `1.0` and `~` as other things, and refuses repeated keys. */
function yamlEntries(lines: readonly string[]): string[] {
  const entries: string[] = [];
  for (let at = 0; at < lines.length; at++) {
    const spansTwo = lines[at].startsWith('? ') && lines[at + 1]?.startsWith(': ');
    const line = spansTwo ? lines[at].slice(2) + lines[++at] : lines[at];
    if (line === '' || line === '---') continue;
    const match = /^(.*): (\d{1,7}) *$/s.exec(line);
    if (!match) throw new Error(`it is cut short or damaged (line ${at + 1} is not an entry and its id)`);
    entries[Number(match[2])] = unquote(match[1]);
  }
  return entries;
}

/** Marian reads a `.yml` file as entries with their ids, and any other as one entry a line. */
export function readReleaseVocabulary(path: string): MarianVocabulary {
  const lines = readText(path)
    .replace(/\r?\n$/, '')
    .split(/\r?\n/);
  return { path, entries: path.endsWith('.yml') ? reading(path, () => yamlEntries(lines)) : lines };
}
