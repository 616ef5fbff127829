import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Hunspell } from 'hunspell-asm';
import { capitalise, startsUpper } from '../../../native-engine/text/case.ts';

const MOST_SUGGESTIONS = 7;
/** Languages that join words freely, so that no dictionary has all compounds. */
const COMPOUNDING = /^(de|nl|af|da|sv|nb|nn|no|is)\b/;
/** Shorter parts would let slips of the finger pass for compounds. */
const SHORTEST_PART = 4;

/** One installed dictionary. It blocks its thread, so it belongs in a child process. */
export class Speller {
  /** Words that are right whatever the dictionary says. */
  accepts: (word: string) => boolean = () => false;
  readonly #hunspell: Hunspell;
  readonly #listed = new Map<string, boolean>();

  readonly #compounds: boolean;

  constructor(hunspell: Hunspell, compounds: boolean) {
    this.#compounds = compounds;
    this.#hunspell = hunspell;
  }

  static async load(folder: string): Promise<Speller> {
    const factory = await (await import('hunspell-asm')).loadModule();
    const mount = async (name: string): Promise<string> =>
      factory.mountBuffer(await readFile(join(folder, name)), name);
    return new Speller(
      factory.create(await mount('index.aff'), await mount('index.dic')),
      COMPOUNDING.test(basename(folder)),
    );
  }

  /** A word may come with the stop that follows it. */
  unknown(words: readonly string[]): string[] {
    return [...new Set(words)].filter((written) => {
      const word = written.replaceAll('\u00ad', '');
      const stopless = word.replace(/\.$/, '');
      if (this.#lists(word) || this.accepts(stopless)) return false;
      // Turkish and others join endings to a name with an apostrophe.
      return !stopless
        .replace(/(?<=^\p{Lu}\p{L}{3,})['’]\p{Ll}+$/u, '')
        .split('-')
        .every((part) => part.length < 2 || this.#knows(part) || this.#isCompound(part));
    });
  }

  suggest(word: string): string[] {
    return this.#hunspell.suggest(word).slice(0, MOST_SUGGESTIONS);
  }

  #knows(word: string): boolean {
    return this.#lists(word) || this.accepts(word);
  }

  /** Two known words, perhaps with an s between them. */
  #isCompound(word: string): boolean {
    if (!this.#compounds) return false;
    for (let cut = SHORTEST_PART; cut <= word.length - SHORTEST_PART; cut++) {
      const [first, last] = [word.slice(0, cut), word.slice(cut)];
      // A German compound is written as its last part is: a noun with a capital, an adjective without.
      const ends = this.#knows(last) || (startsUpper(word) && this.#knows(capitalise(last, 'en')));
      if (ends && [first, first.replace(/s$/, '')].some((part) => this.#knows(capitalise(part, 'en'))))
        return true;
    }
    return false;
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
