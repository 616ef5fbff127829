import { extname } from 'node:path';
import { decodeText } from '../decode-text.ts';
import { parseDelimited } from './delimited.ts';
import type { GlossaryEntry, GlossaryLanguages } from './entry.ts';
import { entriesOf } from './table.ts';

export type { GlossaryEntry } from './entry.ts';

export const GLOSSARY_EXTENSIONS: readonly string[] = ['csv', 'tsv', 'tab', 'txt'];

const OTHER_FORMATS = new Set(['xlsx', 'xls', 'ods', 'tbx', 'tmx', 'xml', 'sdltb', 'docx', 'pdf']);
const MAX_MEGABYTES = 50;

/** Reads a CSV or TSV glossary. `languages` picks the columns where the header names them. Errors name the file. */
export function readGlossary(name: string, bytes: Uint8Array, languages: GlossaryLanguages): GlossaryEntry[] {
  try {
    const extension = extname(name).slice(1).toLowerCase();
    if (OTHER_FORMATS.has(extension)) throw new Error('Save the glossary as CSV or TSV first.');
    if (bytes.length > MAX_MEGABYTES * 2 ** 20)
      throw new Error(`A glossary can be at most ${MAX_MEGABYTES} MB.`);
    return entriesOf(parseDelimited(decodeText(bytes).text), languages);
  } catch (cause) {
    throw new Error(`${name}: ${(cause as Error).message}`, { cause });
  }
}
