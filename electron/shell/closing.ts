import { dialog, type BrowserWindow } from 'electron';
import { setTimeout } from 'node:timers/promises';
import { z } from 'zod';
import { CHANNELS } from './channels.ts';
import { listen } from './ipc.ts';

const PATIENCE_MS = 10_000;

/** Holds back closing and quitting until the page has saved its typing, or the translator gives it up. */
export function flushBeforeClosing(window: BrowserWindow): void {
  const contents = window.webContents;
  /** Settles with why the typing could not be saved, or with null. */
  let flushed: PromiseWithResolvers<string | null> | undefined;
  listen(contents, CHANNELS.flushed, z.string().nullable(), (failure) => flushed?.resolve(failure));
  contents.on('render-process-gone', () => flushed?.resolve(null));

  async function close(): Promise<void> {
    flushed = Promise.withResolvers();
    contents.send(CHANNELS.flush);
    const failure = await Promise.race([
      flushed.promise,
      setTimeout(PATIENCE_MS, 'The window is not responding.'),
    ]);
    if (failure === null || (await givesUp(window, failure))) window.destroy();
    flushed = undefined;
  }

  window.on('close', (event) => {
    if (contents.isCrashed() || contents.isLoadingMainFrame()) return;
    event.preventDefault();
    if (!flushed) void close();
  });
}

async function givesUp(window: BrowserWindow, failure: string): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: 'Your latest typing has not been saved.',
    detail: failure,
    buttons: ['Keep Tulka open', 'Quit and lose it'],
    defaultId: 0,
    cancelId: 0,
  });
  return response === 1;
}
