/** The most items that the workbench takes or gives at once. */
export const MOST_IN_A_CALL = 1000;

export function byCall<T>(items: readonly T[]): T[][] {
  return Array.from({ length: Math.ceil(items.length / MOST_IN_A_CALL) }, (_, call) =>
    items.slice(call * MOST_IN_A_CALL, (call + 1) * MOST_IN_A_CALL),
  );
}

/** Gives a function that starts each piece of work once the one before has ended, well or badly. */
export function turns(): (work: () => Promise<void>) => Promise<void> {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const turn = last.then(work);
    last = turn.catch(() => undefined);
    return turn;
  };
}

/** For an effect: asks after a pause, and returns a function after which the outcome is no longer wanted. */
export function askAfter<T>(
  pauseMs: number,
  ask: () => Promise<T>,
  take: (answer: T) => void,
  fail?: (error: unknown) => void,
): () => void {
  let isWanted = true;
  const timer = setTimeout(
    () => ask().then((answer) => isWanted && take(answer), fail && ((error) => isWanted && fail(error))),
    pauseMs,
  );
  return () => {
    isWanted = false;
    clearTimeout(timer);
  };
}
