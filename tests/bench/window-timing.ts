import type { Page } from 'playwright-core';

/** Milliseconds from the key or click that `act` makes until the first frame in which `selector` matches is drawn, up to 5 s. */
export async function time(page: Page, selector: string, act: () => Promise<void>): Promise<number> {
  const watch = await page.evaluateHandle((selector) => {
    const { promise, resolve } = Promise.withResolvers<number>();
    const ended = new AbortController();
    let start = 0;
    const frame = (): void => {
      const isDue = performance.now() - start < 5000;
      if (isDue && !document.querySelector(selector)) return void requestAnimationFrame(frame);
      ended.abort();
      // A task that is posted in a frame runs once that frame's layout and paint are done.
      void scheduler.postTask(() => resolve(performance.now() - start), { priority: 'user-blocking' });
    };
    const begin = ({ timeStamp }: Event): void => {
      if (start === 0) requestAnimationFrame(frame);
      start = timeStamp;
    };
    for (const type of ['keydown', 'click'])
      addEventListener(type, begin, { capture: true, signal: ended.signal });
    return { promise };
  }, selector);
  await act();
  return watch.evaluate(({ promise }) => promise);
}

/** Prints the median and the 95th percentile of `count` timings. */
export async function report(
  name: string,
  count: number,
  once: (turn: number) => Promise<number>,
): Promise<void> {
  const times: number[] = [];
  while (times.length < count) times.push(await once(times.length));
  times.sort((a, b) => a - b);
  const at = (share: number): string => times[Math.ceil(share * count) - 1].toFixed(1);
  console.log(`${name}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, of ${count}`);
}

export const EDITOR = '[role=textbox]:focus';
