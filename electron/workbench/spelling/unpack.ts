import { basename, dirname, extname } from 'node:path';
import { unzipSync } from 'fflate';
import iconv from 'iconv-lite';
import { readChosenFile } from '../documents/files.ts';
import { languageNamed, type DictionaryFiles } from './shelf.ts';

export interface Dictionary extends DictionaryFiles {
  readonly language: string;
}

const MOST_MEGABYTES = 300;
const PART = /\.(aff|dic)$/i;

const latin1 = (bytes: Uint8Array): string => Buffer.from(bytes).toString('latin1');
const setting = (aff: Uint8Array, name: string): string | undefined =>
  new RegExp(String.raw`^(?:\xef\xbb\xbf)?${name}[ \t]+(\S+)`, 'm').exec(latin1(aff))?.[1];

/** Hunspell would take spaces at a line's end for a part of the word, and knows no lone carriage return. */
const tidy = (bytes: Uint8Array): Uint8Array =>
  Buffer.from(
    latin1(bytes)
      .replace(/\r\n?/g, '\n')
      .replace(/(?<![ \t])[ \t]+$/gm, ''),
    'latin1',
  );

/** Hunspell compares words as bytes, and is given them in UTF-8. */
function inUtf8({ aff, dic }: DictionaryFiles): DictionaryFiles {
  if (!/^(?:\xef\xbb\xbf)?\s*[1-9]/.test(latin1(dic.subarray(0, 100))))
    throw new Error('its .dic file is not a Hunspell word list.');
  const declared = setting(aff, 'SET') ?? 'ISO8859-1';
  if (/^utf-8$/i.test(declared)) return { aff, dic };
  const encoding = declared.replace(/^microsoft-|-2533$/gi, '');
  if (!iconv.encodingExists(encoding)) throw new Error(`its encoding, ${declared}, is unknown.`);
  // Flags that were single bytes are now characters.
  const head = setting(aff, 'FLAG') ? 'SET UTF-8\n' : 'SET UTF-8\nFLAG UTF-8\n';
  return {
    aff: Buffer.from(head + iconv.decode(aff, encoding).replace(/^SET\s.*/m, '')),
    dic: Buffer.from(iconv.decode(dic, encoding)),
  };
}

function unzip(bytes: Uint8Array): Record<string, Uint8Array> {
  let size = 0;
  let files: Record<string, Uint8Array>;
  try {
    files = unzipSync(bytes, {
      filter: ({ name, originalSize }) =>
        PART.test(name) &&
        !name.startsWith('__MACOSX/') &&
        (size += originalSize) <= MOST_MEGABYTES * 2 ** 20,
    });
  } catch (cause) {
    throw new Error('it is damaged, or is not an .oxt, .xpi, zip, .aff or .dic file.', { cause });
  }
  if (size > MOST_MEGABYTES * 2 ** 20)
    throw new Error(`it unpacks to more than ${MOST_MEGABYTES} MB, which is the limit.`);
  return files;
}

async function filesAt(path: string): Promise<Record<string, Uint8Array>> {
  if (!PART.test(path)) return unzip(await readChosenFile(path));
  const extensions = /[A-Z]/.test(extname(path)) ? ['.AFF', '.DIC'] : ['.aff', '.dic'];
  const paths = extensions.map((extension) => path.replace(PART, extension));
  return Object.fromEntries(await Promise.all(paths.map(async (part) => [part, await readChosenFile(part)])));
}

/** One for each language in the file. A .dic with no .aff is for hyphenation, and is passed over. */
export async function readDictionaries(path: string, fallback: string | undefined): Promise<Dictionary[]> {
  const files = await filesAt(path);
  const named = new Map(Object.entries(files).map(([name, bytes]) => [name.toLowerCase(), bytes]));
  const found = new Map<string, Dictionary>();
  // Variants, such as an old spelling, have the longer names.
  for (const name of Object.keys(files).sort((a, b) => a.length - b.length)) {
    const [aff, dic] = [files[name], named.get(name.toLowerCase().replace(PART, '.dic'))];
    if (!/\.aff$/i.test(name) || !dic) continue;
    const clues = [
      basename(name),
      setting(aff, 'LANG') ?? '',
      /^index\./.test(basename(name)) ? basename(dirname(name)).replace(/^dictionary-/, '') : '',
    ];
    const language = clues.map(languageNamed).find(Boolean) ?? fallback;
    if (!language)
      throw new Error(
        'it does not say its language. Name its files after that, as in de_DE.aff and de_DE.dic.',
      );
    if (!found.has(language))
      found.set(language, { language, ...inUtf8({ aff: tidy(aff), dic: tidy(dic) }) });
  }
  if (found.size === 0)
    throw new Error('it holds no Hunspell dictionary, which is an .aff file with a .dic file.');
  return [...found.values()];
}
