import { basename } from 'node:path';
import { causeOf } from '../cause.ts';
import { readSnapshot } from '../storage/database.ts';
import { acceptedWords } from './accepted.ts';
import { shelve } from './shelf.ts';
import { Speller } from './speller.ts';
import { readDictionaries, type Dictionary } from './unpack.ts';

/** All that loads, unpacks or asks a dictionary. One process spells with one dictionary. */
export class SpellingService {
  #speller: Speller | undefined;

  /** Called again, it takes up the project's own words and glossaries anew. */
  async prepare(dictionary: string, database: string, projectId: number): Promise<void> {
    this.#speller ??= await Speller.load(dictionary);
    this.#speller.accepts = readSnapshot(database, (db) => acceptedWords(db, projectId));
  }

  async unknown(words: readonly string[]): Promise<string[]> {
    return this.#speller?.unknown(words) ?? [];
  }

  async suggest(word: string): Promise<string[]> {
    return this.#speller?.suggest(word) ?? [];
  }

  /** Resolves to their languages. */
  async install(shelf: string, dictionaries: readonly Dictionary[]): Promise<string[]> {
    for (const { language, ...files } of dictionaries) await shelve(shelf, language, files);
    return dictionaries.map(({ language }) => language);
  }

  async installFile(shelf: string, path: string, language: string | undefined): Promise<string[]> {
    try {
      return await this.install(shelf, await readDictionaries(path, language));
    } catch (cause) {
      throw new Error(`${basename(path)} cannot be installed: ${causeOf(cause)}`, { cause });
    }
  }
}
