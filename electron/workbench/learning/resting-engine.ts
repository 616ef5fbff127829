import type { Launcher } from '../../../native-engine/service/child.ts';
import { Engine } from '../../../native-engine/service/engine.ts';

/** Longer than most segments take a translator, so that the model is seldom loaded twice in one sitting. */
const IDLE_MS = 5 * 60_000;

/** An engine at low priority that gives its memory back when it has had nothing to do for a while. */
export class RestingEngine {
  readonly #engine: Engine;
  #users = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(launcher: Launcher) {
    this.#engine = new Engine(launcher, 'background');
  }

  async use<T>(work: (engine: Engine) => Promise<T>): Promise<T> {
    clearTimeout(this.#timer);
    this.#users++;
    try {
      return await work(this.#engine);
    } finally {
      if (--this.#users === 0) this.#timer = setTimeout(() => this.stop(), IDLE_MS).unref();
    }
  }

  stop(): void {
    this.#engine.stop();
  }
}
