interface Releasable {
  release(): Promise<void>;
}

interface Slot<T> {
  readonly key: string;
  readonly loaded: Promise<T>;
  users: number;
}

/** Keeps the last costly thing that was asked for, and lets any other go once the work on it is done. */
export class Keeper<T extends Releasable> {
  #current: Slot<T> | undefined;

  async use<R>(key: string, load: () => Promise<T>, work: (thing: T) => R | Promise<R>): Promise<R> {
    if (this.#current?.key !== key) this.#current = { key, loaded: this.clear().then(load), users: 0 };
    const slot = this.#current;
    slot.users++;
    try {
      const thing = await slot.loaded.catch((error: unknown) => {
        if (this.#current === slot) this.#current = undefined;
        throw error;
      });
      return await work(thing);
    } finally {
      if (--slot.users === 0 && slot !== this.#current) await release(slot);
    }
  }

  async clear(): Promise<void> {
    const slot = this.#current;
    this.#current = undefined;
    if (slot?.users === 0) await release(slot);
  }
}

async function release({ loaded }: Slot<Releasable>): Promise<void> {
  await (await loaded.catch(() => undefined))?.release();
}
