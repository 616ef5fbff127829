import { crc32 } from 'node:zlib';
import { ANY_NUMBER, foldedWords, isNumber } from './words.ts';

/** Few enough for a place to fit 16 bits, and for a shelf to be written between two keystrokes. */
export const SHELF_SIZE = 16_384;

/** An inverted index of one side of a run of entries. Entries have places from 0, and words numbers from 0. */
export interface Shelf {
  /** The different words, each after a line break. */
  readonly words: string;
  /** By word, and once more for the end: where its line break is. */
  readonly offsets: Uint32Array;
  /** Sorted: each word's hash, with its number in the low bits. */
  readonly keys: Float64Array;
  /** By word, and once more for the end: where its postings start. */
  readonly starts: Uint32Array;
  /** For each word, the place of each entry that has it, rising, and as many times as it has it. */
  readonly postings: Uint16Array;
  /** These two are by place. A length counts words. */
  readonly ids: Float64Array;
  readonly lengths: Uint32Array;
}

/** How much of an entry's word a wanted one must be. */
export interface Wanted {
  readonly word: string;
  readonly as: 'whole' | 'start' | 'part';
}

const WORD_NUMBERS = 2 ** 24;
const NONE = new Uint16Array();

const keyOf = (word: string): number => (crc32(word) >>> 3) * WORD_NUMBERS;

export class ShelfMaker {
  readonly #numbers = new Map<string, number>();
  readonly #keys: number[] = [];
  readonly #counts: number[] = [];
  readonly #lengths: number[] = [];
  /** The numbers of all entries' words, and where each entry's end. */
  #posted = new Uint32Array(1024);
  #size = 0;
  readonly #ends: number[] = [];

  /** A number is posted both as itself and as `ANY_NUMBER`. */
  add(text: string): void {
    const words = foldedWords(text);
    const needed = this.#size + 2 * words.length;
    if (needed > this.#posted.length)
      this.#posted = new Uint32Array(this.#posted.buffer.transfer(8 * needed));
    for (const word of words) {
      this.#post(word);
      if (isNumber(word)) this.#post(ANY_NUMBER);
    }
    this.#lengths.push(words.length);
    this.#ends.push(this.#size);
  }

  /** `ids` are those of the texts that were added. */
  finish(ids: readonly number[]): Shelf {
    const words = [...this.#numbers.keys()];
    const [offsets, starts] = [new Uint32Array(words.length + 1), new Uint32Array(words.length + 1)];
    words.forEach((word, number) => {
      offsets[number + 1] = offsets[number] + word.length + 1;
      starts[number + 1] = starts[number] + this.#counts[number];
    });
    const [postings, free, posted] = [new Uint16Array(this.#size), starts.slice(), this.#posted];
    let at = 0;
    this.#ends.forEach((end, place) => {
      while (at < end) postings[free[posted[at++]]++] = place;
    });
    return {
      words: `\n${words.join('\n')}`,
      offsets,
      keys: new Float64Array(this.#keys).sort(),
      starts,
      postings,
      ids: new Float64Array(ids),
      lengths: new Uint32Array(this.#lengths),
    };
  }

  #post(word: string): void {
    let number = this.#numbers.get(word);
    if (number === undefined) {
      number = this.#keys.length;
      this.#numbers.set(word, number);
      this.#keys.push(keyOf(word) + number);
      this.#counts.push(0);
    }
    this.#counts[number]++;
    this.#posted[this.#size++] = number;
  }
}

/** The index of the first value that is not less. */
function seek(sorted: Float64Array | Uint32Array, value: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

function postingsAt({ postings, starts }: Shelf, number: number): Uint16Array {
  return postings.subarray(starts[number], starts[number + 1]);
}

function postingsOf(shelf: Shelf, word: string): Uint16Array {
  const { keys, words, offsets } = shelf;
  const key = keyOf(word);
  for (let at = seek(keys, key); keys[at] < key + WORD_NUMBERS; at++) {
    const number = keys[at] - key;
    if (words.slice(offsets[number] + 1, offsets[number + 1]) === word) return postingsAt(shelf, number);
  }
  return NONE;
}

function* postingsFor(shelf: Shelf, { word, as }: Wanted): Generator<Uint16Array> {
  if (as === 'whole') return yield postingsOf(shelf, word);
  const { words, offsets } = shelf;
  const sought = as === 'start' ? `\n${word}` : word;
  for (let at = words.indexOf(sought); at >= 0;) {
    const next = seek(offsets, at + 1);
    yield postingsAt(shelf, next - 1);
    at = words.indexOf(sought, offsets[next]);
  }
}

/** Ids of the entries that have all that is wanted, the latest first. */
export function idsHaving(shelf: Shelf, wanted: readonly Wanted[]): number[] {
  const had = new Uint16Array(shelf.ids.length);
  for (const [step, one] of wanted.entries()) {
    let isLeft = false;
    for (const postings of postingsFor(shelf, one)) {
      for (let at = 0; at < postings.length; at++) {
        if (had[postings[at]] !== step) continue;
        had[postings[at]]++;
        isLeft = true;
      }
    }
    if (!isLeft) return [];
  }
  const ids: number[] = [];
  for (let place = had.length - 1; place >= 0; place--)
    if (had[place] === wanted.length) ids.push(shelf.ids[place]);
  return ids;
}

/** Sets each place of `shared` to how many of a text's words its entry has too, in any order. */
export function countShared(
  shelf: Shelf,
  timesByWord: ReadonlyMap<string, number>,
  shared: Uint16Array,
): void {
  shared.fill(0, 0, shelf.ids.length);
  for (const [word, times] of timesByWord) {
    const postings = postingsOf(shelf, word);
    const { length } = postings;
    for (let at = 0; at < times && at < length; at++) shared[postings[at]]++;
    // An entry counts no more often than the text has the word. Written so as to need no branch.
    for (let at = times; at < length; at++) {
      const place = postings[at];
      shared[place] += (postings[at - times] - place) >>> 31;
    }
  }
}
