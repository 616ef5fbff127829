/* eslint-disable svelte/prefer-svelte-reactivity -- The set is replaced, never changed. */

/** The numbers of the segments that a command acts on. With none, it acts on the one under the cursor. */
export class Selection {
  numbers = $state.raw<ReadonlySet<number>>(new Set());
  #anchor: number | undefined;

  select(numbers: Iterable<number>, anchor?: number): void {
    this.numbers = new Set(numbers);
    this.#anchor = anchor;
  }

  clear(): void {
    if (this.numbers.size > 0) this.select([]);
  }

  /** Selects those of `shown` that lie between the start of the selection, or else the cursor, and a number. */
  extend(shown: readonly number[], cursor: number, to: number): void {
    const anchor = this.#anchor ?? cursor;
    const [first, last] = [Math.min(anchor, to), Math.max(anchor, to)];
    this.select(first === last ? [] : shown.filter((number) => first <= number && number <= last), anchor);
  }

  toggle(cursor: number, number: number): void {
    const chosen = this.numbers.size > 0 ? [...this.numbers] : [cursor];
    this.select(chosen.includes(number) ? chosen.filter((other) => other !== number) : [...chosen, number]);
  }
}
