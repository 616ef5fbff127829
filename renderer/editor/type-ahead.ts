/** Typed text, or a command. A command that returns a promise is on its way to another segment. */
export type Step = string | (() => void | Promise<void>);

export interface Keyboard {
  /** Puts text in the active segment. */
  type(text: string): void;
  /** Takes the keyboard from the active segment, so that what is typed arrives as steps. */
  hold(): void;
  /** Resolves when the active segment can take input, and no input method is in mid-word. */
  ready(): Promise<void>;
  /** Gives the keyboard back to the active segment. */
  release(): void;
  /** A command failed, so the text typed behind it never reached the segment that it was meant for. */
  fail(error: unknown, stranded: string): void;
}

/** Keeps typing and commands in order while the cursor is between two segments. */
export class TypeAhead {
  readonly #keyboard: Keyboard;
  readonly #steps: Step[] = [];
  #running: Promise<void> | undefined;
  #busy = false;

  constructor(keyboard: Keyboard) {
    this.#keyboard = keyboard;
  }

  get busy(): boolean {
    return this.#busy;
  }

  /** Whether more steps stand behind the one that is running. */
  get waiting(): boolean {
    return this.#steps.length > 0;
  }

  /** Runs the step at once, unless earlier ones are still under way. */
  run(step: Step): void {
    this.#steps.push(step);
    if (!this.#busy) this.#running = this.#drain();
  }

  async idle(): Promise<void> {
    await this.#running;
  }

  async #drain(): Promise<void> {
    this.#busy = true;
    try {
      for (let step; (step = this.#steps.shift()) !== undefined;) {
        const moving = typeof step === 'string' ? this.#keyboard.type(step) : step();
        if (!moving) continue;
        this.#keyboard.hold();
        await moving.finally(() => this.#keyboard.ready());
      }
    } catch (error) {
      const stranded = this.#steps.splice(0).filter((step) => typeof step === 'string');
      this.#keyboard.fail(error, stranded.join(''));
    }
    this.#busy = false;
    this.#keyboard.release();
  }
}
