import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { extensionOf, faultIn } from '../../formats/file-name.ts';
import { BILINGUAL_FILTERS } from '../../formats/filters/bilingual.ts';
import { choosePair, completePair, lacksPair } from '../../formats/memory/languages.ts';
import { readStretch } from '../../formats/memory/stream.ts';
import type { MemoryItem, MemoryLanguages, MemorySource } from '../../formats/memory/unit.ts';
import { whyNotText } from '../../formats/recognise.ts';
import { readChosenFile } from '../documents/files.ts';

/** `to` picks the documents of a package. */
type Opener = (path: string, to: string | undefined) => Promise<MemorySource>;

const openTmx: Opener = async (path) => (await import('../../formats/memory/tmx.ts')).openTmx(path);
const openTsv: Opener = async (path) => (await import('../../formats/memory/tsv.ts')).openTsv(path);
const openSdltm = async (file: string | Buffer): Promise<MemorySource> =>
  (await import('./sdltm.ts')).openSdltm(file);

async function openBilingual(path: string, to: string | undefined): Promise<MemorySource> {
  const { openFile } = await import('../../formats/open.ts');
  const { memoryOf } = await import('../../formats/memory/bilingual.ts');
  return memoryOf(await openFile(basename(path), await readChosenFile(path), { to }));
}

/** The memories in a Trados package or, if it has none, the translations in its documents. */
async function openTradosPackage(path: string, to: string | undefined): Promise<MemorySource> {
  const { openPackage } = await import('../../formats/zip-package.ts');
  const zip = await openPackage(await readChosenFile(path));
  const memories: { memory: MemorySource; codes: string[] }[] = [];
  for (const name of zip.names.filter((part) => /\.sdltm$/i.test(part))) {
    const { buffer, byteOffset, length } = await zip.read(name);
    const memory = await openSdltm(Buffer.from(buffer, byteOffset, length));
    memories.push({ memory, codes: await memory.languages() });
  }
  if (memories.length === 0) return openBilingual(path, to);
  const all = memories.flatMap(({ codes }) => codes);
  return {
    languages: async () => all,
    async *items(wanted) {
      const serving = memories.filter(({ codes }) => choosePair(codes, wanted));
      if (serving.length === 0) throw lacksPair(all, wanted);
      for (const { memory } of serving) yield* memory.items(wanted);
    },
  };
}

const OPENERS = new Map<string, Opener>([
  ...BILINGUAL_FILTERS.flatMap(({ extensions }) => extensions).map((name) => [name, openBilingual] as const),
  ['tmx', openTmx],
  ['xml', openTmx],
  ['tsv', openTsv],
  ['tab', openTsv],
  ['txt', openTsv],
  ['sdltm', openSdltm],
  ['sdlppx', openTradosPackage],
  ['sdlrpx', openTradosPackage],
]);

export const MEMORY_EXTENSIONS: readonly string[] = [...OPENERS.keys()];

const SIGNATURE_BYTES = 1024;

async function openMemory(path: string, to: string | undefined): Promise<MemorySource> {
  if (!(await stat(path)).isFile()) throw new Error('It is not an ordinary file.');
  const open = OPENERS.get(extensionOf(path));
  if (!open) throw new Error('Export the memory as TMX, or as tab-separated text (.tsv), first.');
  const start = await readStretch(path, 0, SIGNATURE_BYTES);
  const mismatch = (open === openTmx || open === openTsv) && whyNotText(start);
  if (mismatch) throw new Error(mismatch);
  return open(path, to);
}

/** An error of the file system stays as it is. */
function named(path: string, cause: unknown): unknown {
  const { syscall, message } = cause as NodeJS.ErrnoException;
  return syscall || message.startsWith(basename(path)) ? cause : faultIn(basename(path), cause);
}

/**
 * Streams the units of a memory or a bilingual document in this pair of languages, and a problem for each that
 * cannot be read. Throws, naming the file, if none of it can serve.
 */
export async function* readMemory(path: string, languages: MemoryLanguages): AsyncGenerator<MemoryItem> {
  try {
    yield* (await openMemory(path, languages.to)).items(languages);
  } catch (cause) {
    throw named(path, cause);
  }
}

/** `asked`, filled in from the file. A side stays undefined if the file does not name it; a choice is an error. */
export async function memoryLanguages(
  path: string,
  asked: Partial<MemoryLanguages>,
): Promise<Partial<MemoryLanguages>> {
  if (asked.from && asked.to) return asked;
  try {
    return completePair(await (await openMemory(path, asked.to)).languages(), asked);
  } catch (cause) {
    throw named(path, cause);
  }
}
