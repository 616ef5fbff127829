import type { MemoryView, Side } from '../../electron/workbench/api.ts';
import { clamp } from '../controls/list-keys.ts';
import { isMatched, type Correction, type Pairs } from './pairs.ts';

const MOST_UNDONE = 200;

/** An alignment that the translator is correcting. None of it is in the memory yet. */
export class Review {
  readonly memory: MemoryView;
  /** The names of the two files. */
  readonly names: Record<Side, string>;
  pairs: Pairs;
  at = $state(0);
  side = $state<Side>('source');
  #earlier = $state.raw<readonly { pairs: Pairs; at: number }[]>([]);

  constructor(memory: MemoryView, names: Record<Side, string>, pairs: Pairs) {
    this.memory = memory;
    this.names = names;
    this.pairs = $state.raw(pairs);
  }

  get going(): number {
    return this.pairs.filter((pair) => isMatched(pair) && !pair.leftOut).length;
  }

  get doubts(): number {
    return this.pairs.filter(({ doubtful }) => doubtful).length;
  }

  get corrected(): boolean {
    return this.#earlier.length > 0;
  }

  goTo(at: number): void {
    this.at = clamp(at, this.pairs.length);
  }

  /** Round to the start, if need be. */
  goToDoubt(): void {
    const next = this.pairs.findIndex(({ doubtful }, at) => doubtful && at > this.at);
    const at = next < 0 ? this.pairs.findIndex(({ doubtful }) => doubtful) : next;
    if (at >= 0) this.at = at;
  }

  correct(correction: Correction): void {
    const { pairs, at } = this;
    this.pairs = correction(pairs, at, this.side);
    if (this.pairs !== pairs) this.#earlier = [...this.#earlier.slice(-MOST_UNDONE), { pairs, at }];
    this.goTo(at);
  }

  undo(): void {
    Object.assign(this, this.#earlier.at(-1));
    this.#earlier = this.#earlier.slice(0, -1);
  }
}
