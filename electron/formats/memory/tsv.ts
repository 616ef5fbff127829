import { isAscii } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { encodingOf } from '../decode-text.ts';
import { baseOf, headingReader } from '../glossary/headings.ts';
import { formatTagged, parseTagged } from '../notation.ts';
import { repairTags } from '../repair-tags.ts';
import { sameSegment, type Segment } from '../segment.ts';
import { choosePair, nameOfLanguage } from './languages.ts';
import { checkDecoded, readStretch, streamText } from './stream.ts';
import {
  MAX_UNIT_CHARACTERS,
  TOO_LONG,
  type MemoryItem,
  unitOf,
  type MemoryLanguages,
  type MemorySource,
  type MemoryUnit,
} from './unit.ts';

const SAMPLE_BYTES = 200_000;
/** A file with no pair in this many rows is not a memory. */
const ROWS_BEFORE_A_PAIR = 100;
const QUOTED = /^"[^"]*(?:""[^"]*)*"$/;
/** Only a spreadsheet doubles the quotation marks inside a quoted cell, or breaks its line. */
const ESCAPED = /""|\n/;
/** Fewer rows than this may all be quotations by chance. */
const QUOTED_ROWS = 3;
const CELL = String.raw`(?:"[^"\t]*(?:""[^"\t]*)*"|[^\t\n]*)`;
/** No cell holds a tab, so a stray quotation mark never takes in the next pair. */
const ROW = new RegExp(String.raw`^${CELL}\t${CELL}\t*$`);
const OPEN_CELL = /(?:^|\t)"[^"\t]*(?:""[^"\t]*)*$/;
const MAX_ROW_LINES = 50;
const NO_PAIRS = 'It is not two columns of text with a tab between them.';

/** ASCII says nothing of the encoding, so the sample starts at the first piece of the file that has more. */
async function sampleOf(path: string): Promise<Buffer> {
  let start = 0;
  for await (const bytes of createReadStream(path) as AsyncIterable<Buffer>) {
    if (!isAscii(bytes) || bytes.includes(0)) return readStretch(path, start, SAMPLE_BYTES);
    start += bytes.length;
  }
  return readStretch(path, 0, SAMPLE_BYTES);
}

/** A line over the limit is cut off just past it. */
async function* linesOf(path: string): AsyncGenerator<string[]> {
  let rest = '';
  for await (const piece of streamText(path, encodingOf(await sampleOf(path)))) {
    const lines = piece.split('\n');
    lines[0] = rest.length > MAX_UNIT_CHARACTERS ? rest : rest + lines[0];
    rest = lines.pop() as string;
    yield lines;
  }
  yield [rest];
}

/** Takes `count` of the lines. A row of several lines is given whole in the first one's place, and the others empty. */
function takeRows(lines: string[], count: number): string[] {
  for (let first = 0; first < count; first++) {
    let [row, end] = [lines[first], first + 1];
    const limit = Math.min(lines.length, first + MAX_ROW_LINES);
    while (end < limit && row.length < MAX_UNIT_CHARACTERS && OPEN_CELL.test(row)) row += `\n${lines[end++]}`;
    if (end > first + 1 && ROW.test(row)) lines.fill('', first, end)[first] = row;
  }
  return lines.splice(0, count);
}

async function* rowsOf(path: string): AsyncGenerator<string[]> {
  let lines: string[] = [];
  for await (const more of linesOf(path)) {
    lines = lines.concat(more);
    // A row may go on in the next piece of the file.
    if (lines.length > 2 * MAX_ROW_LINES) yield takeRows(lines, lines.length - MAX_ROW_LINES);
  }
  yield takeRows(lines, lines.length);
}

function quotesEveryCell(rows: readonly string[]): boolean {
  const pairs = rows.filter((row) => /\S\t+\S/.test(row));
  return (
    pairs.length >= QUOTED_ROWS &&
    pairs.every((row) =>
      row
        .trim()
        .split('\t')
        .every((cell) => QUOTED.test(cell)),
    )
  );
}

/** Undefined unless the cells are a header. */
function headerOrder(cells: readonly string[], languages: MemoryLanguages): 'kept' | 'swapped' | undefined {
  const headings = cells.map(headingReader(languages));
  const codes = headings.flatMap(({ language }) => language ?? []);
  // A pair such as "German, Deutsch" names one language twice, and is a translation.
  if (new Set(codes).size === 2) {
    const pair = choosePair(codes, languages);
    if (pair) return pair[0] === 0 ? 'kept' : 'swapped';
    // "It, Es" is a translation too.
    const isOurs = (code: string): boolean =>
      [languages.from, languages.to].map(baseOf).includes(baseOf(code));
    if (!codes.some(isOurs) && cells.every(({ length }) => length <= 3)) return undefined;
    throw new Error(`Its header says that it has ${codes.map(nameOfLanguage).join(' and ')}.`);
  }
  const roles = headings.map(({ role }) => role).join();
  return roles === 'source,target' ? 'kept' : roles === 'target,source' ? 'swapped' : undefined;
}

/** The two texts of a row, or none if it is not translated. */
function cellsOf(row: string, allQuoted: boolean): string[] | undefined {
  if (row.length > MAX_UNIT_CHARACTERS) throw new Error(TOO_LONG);
  if (row.trim() === '') return undefined;
  const isQuoted = (cell: string): boolean =>
    QUOTED.test(cell) && (allQuoted || ESCAPED.test(cell.slice(1, -1)));
  const [source, target, ...others] = row
    .split('\t')
    .map((cell) => (isQuoted(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell).trim());
  if (target === undefined) throw new Error('It has no tab between source and target.');
  if (others.some(Boolean)) throw new Error('It has more than two columns.');
  checkDecoded(row);
  return source && target ? [source, target] : undefined;
}

/** What looks like the tag notation is text, unless its tags are well nested. */
function segmentIn(cell: string): Segment {
  if (!cell.includes('<')) return [cell];
  const segment = parseTagged(cell);
  return sameSegment(repairTags(segment, segment), segment) ? segment : [cell];
}

async function* readTsv(path: string, languages: MemoryLanguages): AsyncGenerator<MemoryItem> {
  let order: 'kept' | 'swapped' | undefined;
  let line = 0;
  let problems = 0;
  let allQuoted = false;
  for await (const rows of rowsOf(path)) {
    if (line === 0) allQuoted = quotesEveryCell(rows);
    for (const row of rows) {
      line++;
      let cells: string[] | undefined;
      try {
        cells = cellsOf(row, allQuoted);
      } catch (cause) {
        if (!order && ++problems > ROWS_BEFORE_A_PAIR) throw new Error(NO_PAIRS, { cause });
        yield { line, problem: (cause as Error).message };
      }
      if (!cells) continue;
      if (!order && (order = headerOrder(cells, languages))) continue;
      order ??= 'kept';
      const [source, target] = order === 'kept' ? cells : cells.reverse();
      const unit = unitOf(segmentIn(source), segmentIn(target));
      if (unit) yield unit;
    }
  }
  if (!order && problems > 0) throw new Error(NO_PAIRS);
}

async function headerLanguages(path: string): Promise<string[]> {
  for await (const rows of linesOf(path)) {
    const cells =
      rows
        .find((row) => /\S\t+\S/.test(row))
        ?.replaceAll('"', '')
        .split('\t') ?? [];
    const headingOf = headingReader({ from: 'en', to: 'en' });
    // "No" and "It" are words, where "no" and "IT" may be codes.
    const codes = cells.flatMap((cell) =>
      /^[A-Z][a-z]$/.test(cell) ? [] : (headingOf(cell).language ?? []),
    );
    return new Set(codes).size === 2 ? codes : [];
  }
  return [];
}

/** Source, tab, target. Quotation marks are text, unless a spreadsheet wrote them. The first pair of cells may be a header. */
export function openTsv(path: string): MemorySource {
  return { languages: () => headerLanguages(path), items: (languages) => readTsv(path, languages) };
}

/** With a space for each tab or line break, which a row cannot hold. */
export function tsvRow({ source, target }: MemoryUnit): string {
  const cell = (segment: Segment): string => formatTagged(segment).replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');
  return `${cell(source)}\t${cell(target)}\n`;
}
