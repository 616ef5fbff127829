import { setImmediate as breathe } from 'node:timers/promises';
import type { Context } from './context.ts';
import { writeLightly } from './storage/database.ts';

export const SLICE_MS = 6;

/** Does `work` for each item, in short transactions with pauses between. The first of them runs at once. */
export async function inSlices<T>(
  { db, closing }: Pick<Context, 'db' | 'closing'>,
  items: readonly T[],
  work: (item: T) => void,
): Promise<void> {
  for (let done = 0; done < items.length;) {
    if (done > 0) await breathe();
    closing.throwIfAborted();
    const end = performance.now() + SLICE_MS;
    writeLightly(db, () => {
      do work(items[done++]);
      while (done < items.length && performance.now() < end);
    });
  }
}

const turns = new WeakMap<object, Promise<unknown>>();

/** Runs a queue's work one after another. Steps queue on the database, so that an undo never meets half of one. */
export function inTurn<T>(queue: object, work: () => T | Promise<T>): Promise<T> {
  const turn = (turns.get(queue) ?? Promise.resolve()).then(work);
  turns.set(
    queue,
    turn.catch(() => undefined),
  );
  return turn;
}
