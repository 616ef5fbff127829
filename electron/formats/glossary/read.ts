import { decodeText } from '../decode-text.ts';
import { extensionOf, faultIn } from '../file-name.ts';
import { conversionAdvice, whyNotText } from '../recognise.ts';
import { parseDelimited } from './delimited.ts';
import { mergeBySource, type Glossary, type GlossaryLanguages } from './entry.ts';
import { FORMAT_BY_EXTENSION } from './extensions.ts';
import type { Guess, Mapping, Sheet } from './sheet.ts';
import { tableSheet } from './table.ts';

const OTHER_FORMATS: Record<string, string | undefined> = {
  xls: 'Save it as XLSX or CSV first.',
  ods: 'Save it as XLSX or CSV first.',
  sdltb: 'Export it from MultiTerm as XML first.',
  tmx: 'It is a translation memory, not a glossary.',
  docx: 'Copy its table into a spreadsheet, and save that as XLSX or CSV.',
  pdf: 'Copy its table into a spreadsheet, and save that as XLSX or CSV.',
};
const MAX_MEGABYTES = 50;

/** A comment in OmegaT's files. A lone # is the heading of a column of numbers. */
const COMMENT = /^#(?![\t,;])(?:(Source\b.*\tTarget\b.*)|.*)/gm;

const UNREAD: Guess = { roles: [], firstRow: 1, headed: false };

async function openSheets(name: string, bytes: Uint8Array): Promise<Sheet[]> {
  const extension = extensionOf(name);
  if (Object.hasOwn(OTHER_FORMATS, extension)) throw new Error(OTHER_FORMATS[extension]);
  const mismatch = extension === 'xlsx' ? conversionAdvice(bytes) : whyNotText(bytes);
  if (mismatch) throw new Error(mismatch);
  if (extension === 'xlsx') return (await import('./read-xlsx.ts')).workbookSheets(bytes);
  const isXml = /^(\xef\xbb\xbf)?<\?xml /.test(Buffer.from(bytes.subarray(0, 10)).toString('latin1'));
  if (isXml || extension === 'tbx' || extension === 'xml')
    return [(await import('./termbase.ts')).termbaseSheet(bytes)];
  if (bytes.length > MAX_MEGABYTES * 2 ** 20)
    throw new Error(`A glossary can be at most ${MAX_MEGABYTES} MB.`);
  const { text } = decodeText(bytes);
  const isOmegaT = FORMAT_BY_EXTENSION[extension] === 'omegat';
  return [tableSheet('', parseDelimited(isOmegaT ? text.replace(COMMENT, '$1') : text))];
}

/** A workbook's sheets that have a header for the languages or, if none has a header, all that can be read. */
function guessSheets(sheets: readonly Sheet[], languages: GlossaryLanguages): Guess[] {
  const problems: unknown[] = [];
  let wanted = languages;
  const guesses = sheets.map((sheet) => {
    try {
      const guess = sheet.guess(wanted);
      wanted = { from: guess.from, to: guess.to };
      return guess;
    } catch (problem) {
      problems.push(problem);
      return UNREAD;
    }
  });
  if (guesses.some(({ headed }) => headed)) return guesses.map((guess) => (guess.headed ? guess : UNREAD));
  if (problems.length === sheets.length) throw problems[0] ?? new Error('The file is empty.');
  return guesses;
}

async function naming<T>(name: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    throw faultIn(name, cause);
  }
}

/**
 * Reads a glossary in any of its formats. `languages` picks the columns; where the file leaves no choice, it
 * supplies those that are not given. `mappings`, one for each sheet, overrule both. Errors name the file.
 */
export function readGlossary(
  name: string,
  bytes: Uint8Array,
  languages: GlossaryLanguages,
  mappings?: readonly Mapping[],
): Promise<Glossary> {
  return naming(name, async () => {
    const sheets = await openSheets(name, bytes);
    const chosen: readonly (Mapping & GlossaryLanguages)[] = mappings ?? guessSheets(sheets, languages);
    const read = sheets.flatMap((sheet, at) =>
      chosen[at]?.roles.includes('source') ? [sheet.entries(chosen[at])] : [],
    );
    const entries = read.length === 1 ? read[0] : mergeBySource(read.flat());
    if (entries.length === 0)
      throw new Error(`No ${sheets[0].isTermbase ? 'concept' : 'row'} has both a source and a target.`);
    const { from = languages.from, to = languages.to } =
      chosen.findLast(({ roles }) => roles.length > 0) ?? {};
    return { from, to, entries };
  });
}

export interface GlossaryPreview {
  readonly sheets: readonly Pick<Sheet, 'name' | 'isTermbase' | 'sample'>[];
  readonly mappings: readonly Mapping[];
  /** Why no mapping could be guessed. */
  readonly problem?: string;
}

/** The top of each sheet, and how `readGlossary` would read it. */
export function previewGlossary(
  name: string,
  bytes: Uint8Array,
  languages: GlossaryLanguages,
): Promise<GlossaryPreview> {
  return naming(name, async () => {
    const opened = await openSheets(name, bytes);
    if (opened.every(({ sample }) => sample.length === 0)) throw new Error('The file is empty.');
    const sheets = opened.map(({ name, isTermbase, sample }) => ({ name, isTermbase, sample }));
    try {
      return {
        sheets,
        mappings: guessSheets(opened, languages).map(({ roles, firstRow }) => ({ roles, firstRow })),
      };
    } catch (problem) {
      const mappings = sheets.map(({ isTermbase }) => ({ roles: [], firstRow: isTermbase ? 2 : 1 }));
      return { sheets, mappings, problem: (problem as Error).message };
    }
  });
}
