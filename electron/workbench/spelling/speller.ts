import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Hunspell } from 'hunspell-asm';

const MOST_SUGGESTIONS = 7;

/** One installed dictionary. It blocks its thread, so it belongs in a child process. */
export class Speller {
  /** Words that are right whatever the dictionary says. */
  accepts: (word: string) => boolean = () => false;
  readonly #hunspell: Hunspell;
  readonly #listed = new Map<string, boolean>();

  constructor(hunspell: Hunspell) {
    this.#hunspell = hunspell;
  }

  static async load(folder: string): Promise<Speller> {
    const factory = await (await import('hunspell-asm')).loadModule();
    const mount = async (name: string): Promise<string> =>
      factory.mountBuffer(await readFile(join(folder, name)), name);
    return new Speller(factory.create(await mount('index.aff'), await mount('index.dic')));
  }

  /** A word may come with the stop that follows it. */
  unknown(words: readonly string[]): string[] {
    return [...new Set(words)].filter((written) => {
      const word = written.replaceAll('\u00ad', '');
      const stopless = word.replace(/\.$/, '');
      if (this.#lists(word) || this.accepts(stopless)) return false;
      return !stopless.split('-').every((part) => part.length < 2 || this.#lists(part) || this.accepts(part));
    });
  }

  suggest(word: string): string[] {
    return this.#hunspell.suggest(word).slice(0, MOST_SUGGESTIONS);
  }

  #lists(word: string): boolean {
    let listed = this.#listed.get(word);
    if (listed === undefined) {
      // Not every dictionary knows the curly apostrophe.
      listed =
        this.#hunspell.spell(word) || (word.includes('’') && this.#hunspell.spell(word.replaceAll('’', "'")));
      this.#listed.set(word, listed);
    }
    return listed;
  }
}
