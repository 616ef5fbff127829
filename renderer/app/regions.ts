import type { App } from './app.svelte.ts';

const REGION = 'main, aside, [data-region]';

function firstStopIn(region: Element): HTMLElement | undefined {
  const stops = [...region.querySelectorAll<HTMLElement>('*')].filter(
    (stop) =>
      stop.tabIndex >= 0 &&
      !stop.matches(':disabled') &&
      stop.closest(REGION) === region &&
      stop.checkVisibility(),
  );
  return stops.find((stop) => stop.matches('.ProseMirror, [aria-current]')) ?? stops.at(0);
}

/** Gives the keyboard to the next or the previous part of the window that has anything to take it. */
export async function moveRegion(app: App, step: -1 | 1): Promise<void> {
  await app.session?.idle();
  const here = document.activeElement?.closest(REGION) ?? document.querySelector('main');
  const regions = [...document.querySelectorAll(REGION)].filter(
    (region) => region === here || firstStopIn(region),
  );
  const stop = firstStopIn(
    regions.at((regions.findIndex((region) => region === here) + step) % regions.length) ?? document.body,
  );
  if (app.screen === 'editor' && stop?.matches('.ProseMirror')) app.session?.editor?.focus();
  else stop?.focus();
}
