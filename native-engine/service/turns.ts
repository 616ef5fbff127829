import { setTimeout as sleep } from 'node:timers/promises';

/** Longer than the gap between two keystrokes. */
const TYPING_MS = 1000;

type Work<T> = (pause: () => Promise<void>) => Promise<T>;

/** The first goes first. */
const RANKS = ['typing', 'urgent', 'ordinary', 'idle'] as const;
type Rank = (typeof RANKS)[number];

class Overtaken extends Error {}

/** Decides whose decoder step comes next. Work is given a function to await before each step. */
export class Turns {
  readonly #running = new Map<Promise<unknown>, Rank>();
  #latestTyping: object | undefined;
  #quietFrom = 0;

  take<T>(rank: Rank, work: Work<T>): Promise<T> {
    const request = work(() => this.#wait(rank));
    this.#running.set(request, rank);
    return request.finally(() => this.#running.delete(request));
  }

  /** Gives up, with undefined, as soon as there is a later one. */
  async typing<T>(work: Work<T>): Promise<T | undefined> {
    const turn = (this.#latestTyping = {});
    this.makeWay();
    const pause = (): Promise<void> =>
      turn === this.#latestTyping ? Promise.resolve() : Promise.reject(new Overtaken());
    try {
      return await this.take('typing', () => work(pause));
    } catch (error) {
      if (error instanceof Overtaken) return undefined;
      throw error;
    }
  }

  makeWay(): void {
    this.#quietFrom = performance.now() + TYPING_MS;
  }

  async #wait(rank: Rank): Promise<void> {
    for (;;) {
      const ahead = [...this.#running].filter(([, other]) => RANKS.indexOf(other) < RANKS.indexOf(rank));
      const rest = rank === 'idle' ? this.#quietFrom - performance.now() : 0;
      if (ahead.length > 0) await Promise.allSettled(ahead.map(([request]) => request));
      else if (rest > 0) await sleep(rest);
      else return;
    }
  }
}
