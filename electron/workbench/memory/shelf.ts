import { fold } from '../../../native-engine/text/case.ts';
import { bisect } from '../../formats/bisect.ts';
import { ANY_NUMBER, isNumber, scanWords } from './words.ts';

/** Few enough for a place to fit 16 bits, and for a shelf to be written between two keystrokes. */
export const SHELF_SIZE = 16_384;

/** An inverted index of one side of a run of entries. Entries have places from 0, and words numbers from 0. */
export interface Shelf {
  /** The different words, each after a line break. */
  readonly words: string;
  /** By word, and once more for the end: where its line break is. */
  readonly offsets: Uint32Array;
  /** A hash table with linear probing, whose length is a power of two: each word's number plus one, or 0. */
  readonly slots: Uint32Array;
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

const NONE = new Uint16Array();

/** FNV-1a. Stored shelves depend on it. */
function hashOf(text: string, start = 0, end = text.length): number {
  let hash = 0x811c9dc5;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash ^ (hash >>> 15);
}

export class ShelfMaker {
  #slots = new Uint32Array(64);
  readonly #words: string[] = [];
  /** By word. */
  readonly #counts: number[] = [];
  readonly #areNumbers: boolean[] = [];
  readonly #lengths: number[] = [];
  /** The numbers of all entries' words, and where each entry's end. */
  #posted = new Uint32Array(1024);
  #size = 0;
  readonly #ends: number[] = [];

  /** A number is posted both as itself and as `ANY_NUMBER`. */
  add(text: string): void {
    const folded = fold(text, 'und');
    const needed = this.#size + 2 * folded.length;
    if (needed > this.#posted.length) {
      const larger = new Uint32Array(2 * needed);
      larger.set(this.#posted);
      this.#posted = larger;
    }
    let length = 0;
    scanWords(folded, (start, end) => {
      length++;
      if (this.#areNumbers[this.#post(folded, start, end)]) this.#post(ANY_NUMBER, 0, 1);
    });
    this.#lengths.push(length);
    this.#ends.push(this.#size);
  }

  /** `ids` are those of the texts that were added. */
  finish(ids: readonly number[]): Shelf {
    const words = this.#words;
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
      slots: this.#slots,
      starts,
      postings,
      ids: new Float64Array(ids),
      lengths: new Uint32Array(this.#lengths),
    };
  }

  #slotOf(text: string, start: number, end: number): number {
    const slots = this.#slots;
    const mask = slots.length - 1;
    for (let slot = hashOf(text, start, end) & mask; ; slot = (slot + 1) & mask) {
      if (slots[slot] === 0) return slot;
      const word = this.#words[slots[slot] - 1];
      let at = word.length === end - start ? word.length : -1;
      while (at > 0 && word.charCodeAt(at - 1) === text.charCodeAt(start + at - 1)) at--;
      if (at === 0) return slot;
    }
  }

  /** Returns the word's number. */
  #post(text: string, start: number, end: number): number {
    const slot = this.#slotOf(text, start, end);
    const number = (this.#slots[slot] ||= this.#admit(text.slice(start, end))) - 1;
    if (2 * this.#words.length > this.#slots.length) {
      this.#slots = new Uint32Array(2 * this.#slots.length);
      this.#words.forEach((word, at) => (this.#slots[this.#slotOf(word, 0, word.length)] = at + 1));
    }
    this.#counts[number]++;
    return (this.#posted[this.#size++] = number);
  }

  #admit(word: string): number {
    this.#counts.push(0);
    this.#areNumbers.push(isNumber(word));
    return this.#words.push(word);
  }
}

function postingsAt({ postings, starts }: Shelf, number: number): Uint16Array {
  return postings.subarray(starts[number], starts[number + 1]);
}

function postingsOf(shelf: Shelf, word: string): Uint16Array {
  const { slots, words, offsets } = shelf;
  const mask = slots.length - 1;
  for (let slot = hashOf(word) & mask; slots[slot] > 0; slot = (slot + 1) & mask) {
    const number = slots[slot] - 1;
    if (words.slice(offsets[number] + 1, offsets[number + 1]) === word) return postingsAt(shelf, number);
  }
  return NONE;
}

function* postingsFor(shelf: Shelf, { word, as }: Wanted): Generator<Uint16Array> {
  if (as === 'whole') return yield postingsOf(shelf, word);
  const { words, offsets } = shelf;
  const sought = as === 'start' ? `\n${word}` : word;
  for (let at = words.indexOf(sought); at >= 0;) {
    const next = bisect(offsets, (offset) => offset <= at);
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

/** A word is common on a shelf if it has a posting for one entry in so many. */
const COMMON = 10;
const shared = new Uint16Array(SHELF_SIZE);
const tallies = new WeakMap<Shelf, Map<string, Uint8ClampedArray>>();

/** By place, how often its entry has the word. Kept, so it is only for common words. */
function tallyOf(shelf: Shelf, word: string): Uint8ClampedArray {
  const known = tallies.get(shelf) ?? new Map<string, Uint8ClampedArray>();
  let tally = known.get(word);
  if (!tally) {
    tally = new Uint8ClampedArray(shelf.ids.length);
    for (const place of postingsOf(shelf, word)) tally[place]++;
    tallies.set(shelf, known.set(word, tally));
  }
  return tally;
}

/** An entry counts no more than `times`. Written so as to need no branch. */
function countInto(counts: Uint16Array, postings: Uint16Array, times: number): void {
  const { length } = postings;
  for (let at = 0; at < times && at < length; at++) counts[postings[at]]++;
  for (let at = times; at < length; at++)
    counts[postings[at]] += (postings[at - times] - postings[at]) >>> 31;
}

/**
 * Visits, the latest first, each entry that has in common with a text, in any order, at least `share` of the words
 * of the longer of them. The commonest words are looked up only for the entries that have enough of the others.
 */
export function visitSharing(
  shelf: Shelf,
  timesByWord: ReadonlyMap<string, number>,
  share: number,
  visit: (id: number, sharedWords: number, words: number) => void,
): void {
  const { ids, lengths } = shelf;
  const words = Array.from(timesByWord, ([word, times]) => ({
    word,
    times,
    postings: postingsOf(shelf, word),
  }));
  const length = words.reduce((sum, { times }) => sum + times, 0);
  const fewest = Math.ceil(share * length);
  const later: { times: number; tally: Uint8ClampedArray }[] = [];
  let deferred = 0;
  shared.fill(0, 0, ids.length);
  for (const { word, times, postings } of words.sort((a, b) => b.postings.length - a.postings.length)) {
    if (postings.length * COMMON > ids.length && deferred + times <= 0.7 * fewest) {
      later.push({ times, tally: tallyOf(shelf, word) });
      deferred += times;
    } else countInto(shared, postings, times);
  }
  const needed = Math.max(1, fewest - deferred);
  for (
    let place = lastWith(shared, ids.length, needed);
    place >= 0;
    place = lastWith(shared, place, needed)
  ) {
    const longer = Math.max(length, lengths[place]);
    let count = shared[place];
    if (Math.min(count + deferred, lengths[place]) < share * longer) continue;
    for (const { times, tally } of later) count += Math.min(times, tally[place]);
    if (count >= share * longer) visit(ids[place], count, longer);
  }
}

function lastWith(counts: Uint16Array, before: number, needed: number): number {
  let place = before - 1;
  while (place >= 0 && counts[place] < needed) place--;
  return place;
}
