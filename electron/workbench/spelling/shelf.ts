import { glob, mkdir, mkdtemp, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { canonicalLanguage, closestTarget, isSingleLanguage } from '../../../native-engine/text/languages.ts';
import type { Dictionaries } from '../checks/views.ts';

/** A Hunspell dictionary: its affix rules and its word list. */
export interface DictionaryFiles {
  readonly aff: Uint8Array;
  readonly dic: Uint8Array;
}

/** Where Hunspell, LibreOffice and macOS keep theirs. */
const SYSTEM_FOLDERS = [
  '/usr/{,local/}share/{hunspell,myspell,myspell/dicts}',
  '{/opt/libreoffice*/share,/Applications/LibreOffice.app/Contents/Resources,C:/Program Files/LibreOffice/share}/extensions/dict-*',
  '/Library/Spelling',
  `${homedir().replaceAll('\\', '/')}/{Library/Spelling,.local/share/hunspell}`,
];

/** The language that a name such as `de_DE_frami` or `sr-Latn.aff` starts with. */
export function languageNamed(name: string): string | undefined {
  const [code] = /^[a-z]{2,3}(?:[-_][A-Z][a-z]{3})?(?:[-_][A-Z]{2})?(?![A-Za-z])/.exec(name) ?? [];
  return code && isSingleLanguage(code) ? canonicalLanguage(code) : undefined;
}

export async function installedLanguages(shelf: string): Promise<string[]> {
  const names = await readdir(shelf).catch(() => []);
  return names.filter((name) => canonicalLanguage(name) === name).sort();
}

/** The installed dictionary that serves a language best. */
export async function dictionaryFor(
  shelf: string,
  wanted: string,
): Promise<{ language: string; folder: string } | undefined> {
  const installed = (await installedLanguages(shelf)).map((to) => ({ to }));
  // Plain German is that of Germany, and not that of Austria, which comes first in the alphabet.
  const { language, region } = new Intl.Locale(wanted).maximize();
  const usual = installed.filter(({ to }) => to === `${language}-${region}`);
  const best = closestTarget([...usual, ...installed], wanted);
  return best && { language: best.to, folder: join(shelf, best.to) };
}

/** Replaces any other for that language. Both files appear together. */
export async function shelve(shelf: string, language: string, { aff, dic }: DictionaryFiles): Promise<void> {
  await mkdir(shelf, { recursive: true });
  const partial = await mkdtemp(join(shelf, '.partial-'));
  try {
    await writeFile(join(partial, 'index.aff'), aff, { flush: true });
    await writeFile(join(partial, 'index.dic'), dic, { flush: true });
    await unshelve(shelf, language);
    await rename(partial, join(shelf, language));
  } finally {
    await rm(partial, { recursive: true, force: true });
  }
}

export function unshelve(shelf: string, language: string): Promise<void> {
  return rm(join(shelf, language), { recursive: true, force: true });
}

export async function systemDictionaries(): Promise<Dictionaries['found']> {
  const paths = await Array.fromAsync(glob(SYSTEM_FOLDERS.map((folder) => `${folder}/*.aff`)));
  const byLanguage = Map.groupBy(paths.sort(), (path) => languageNamed(basename(path)));
  return [...byLanguage].flatMap(([language, [path]]) => (language ? { language, path } : []));
}
