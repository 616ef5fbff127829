import Papa from 'papaparse';
import { extensionOf, faultIn } from '../file-name.ts';
import { writeXlsx, type Table } from '../xlsx/new.ts';
import { keptAsText, tabbedLine } from './delimited.ts';
import type { Glossary } from './entry.ts';
import { FORMAT_BY_EXTENSION, WRITTEN_GLOSSARY_EXTENSIONS, type GlossaryFormat } from './extensions.ts';
import { tableOf } from './table.ts';
import { writeTbx } from './write-tbx.ts';

/** Excel takes a file without it for one in the system's old encoding. */
const BOM = '\ufeff';

const safely = (rows: Table): string[][] =>
  rows.map((cells) => cells.map((cell) => keptAsText(String(cell))));
const tabbed = (rows: string[][]): string => rows.map(tabbedLine).join('');

export function writeCsv(rows: Table): string {
  return `${BOM}${Papa.unparse(safely(rows), { quotes: (cell) => cell.includes(';') })}\r\n`;
}

function pairsOf({ entries }: Glossary): string[][] {
  return entries.flatMap(({ source, equivalents, kind }) =>
    (equivalents.length === 0 && kind === 'do-not-translate' ? [source] : equivalents).map((target) => [
      source,
      target,
    ]),
  );
}

/** OmegaT reads three columns and passes over a line that starts with #, as our header does. */
function writeOmegaT(glossary: Glossary): string {
  const [header, ...rows] = tableOf(glossary);
  // No spreadsheet runs this file, so only a cell that already looks guarded needs an apostrophe.
  const guard = (cell: string): string => (cell.startsWith("'") ? keptAsText(cell) : cell);
  const lines = rows.map((cells) => tabbedLine(cells.map(guard)).replace(/\t+\n/, '\n').replace(/^#/, ' #'));
  return `#${tabbedLine(header)}${lines.join('')}`;
}

const WRITERS: Record<GlossaryFormat, (glossary: Glossary) => string | Uint8Array> = {
  tbx2: (glossary) => writeTbx(glossary, 2),
  tbx3: (glossary) => writeTbx(glossary, 3),
  xlsx: (glossary) => writeXlsx('Glossary', tableOf(glossary)),
  csv: (glossary) => writeCsv(tableOf(glossary)),
  tsv: (glossary) => BOM + tabbed(safely(tableOf(glossary))),
  pairs: (glossary) => tabbed(safely(pairsOf(glossary))),
  omegat: writeOmegaT,
};

/** By default in the format that the name's extension stands for. Errors name the file. */
export async function writeGlossary(
  name: string,
  glossary: Glossary,
  format = FORMAT_BY_EXTENSION[extensionOf(name)],
): Promise<Uint8Array> {
  try {
    if (!format) throw new Error(`A glossary is written as ${WRITTEN_GLOSSARY_EXTENSIONS.join(', ')}.`);
    const content = WRITERS[format](glossary);
    return typeof content === 'string' ? Buffer.from(content) : content;
  } catch (cause) {
    throw faultIn(name, cause);
  }
}
