import { app, BrowserWindow, dialog, nativeTheme, screen } from 'electron';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { ICON } from './resources.ts';

const Size = z.object({ width: z.int().positive(), height: z.int().positive(), maximized: z.boolean() });
type Size = z.infer<typeof Size>;

const FIRST_SIZE: Size = { width: 1360, height: 860, maximized: false };
/** A page that dies again this soon would only keep dying if it were reloaded unasked. */
const CRASH_LOOP_MS = 5000;

/** The sandboxed window, as large as it last was. It stays hidden until its page has been painted. */
export function createWindow(): BrowserWindow {
  const sizeFile = join(app.getPath('userData'), 'window.json');
  const size = readSize(sizeFile);
  const room = screen.getPrimaryDisplay().workAreaSize;
  const window = new BrowserWindow({
    width: Math.min(size.width, room.width),
    height: Math.min(size.height, room.height),
    minWidth: 860,
    minHeight: 540,
    show: false,
    title: app.name,
    icon: ICON,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#15171a' : '#f5f5f2',
    webPreferences: {
      preload: join(app.getAppPath(), 'out', 'preload', 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  window.once('ready-to-show', () => {
    if (size.maximized) window.maximize();
    window.show();
  });
  window.on('close', () => writeSize(sizeFile, window));
  reloadAfterCrash(window);
  return window;
}

function readSize(file: string): Size {
  try {
    return Size.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    return FIRST_SIZE;
  }
}

function writeSize(file: string, window: BrowserWindow): void {
  const { width, height } = window.getNormalBounds();
  try {
    writeFileSync(file, JSON.stringify({ width, height, maximized: window.isMaximized() }));
  } catch {
    // A full disk must not get in the way of saving the typing, or of saying that it was not saved.
  }
}

function reloadAfterCrash(window: BrowserWindow): void {
  let lastCrash = -Infinity;
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return;
    const looping = performance.now() - lastCrash < CRASH_LOOP_MS;
    lastCrash = performance.now();
    // Reloading inside this event crashes the main process.
    setImmediate(() => {
      if (window.isDestroyed()) return;
      if (looping && !wantsRetry(reason)) window.destroy();
      else window.webContents.reload();
    });
  });
}

function wantsRetry(reason: string): boolean {
  const choice = dialog.showMessageBoxSync({
    type: 'error',
    message: 'Tulka’s window keeps stopping.',
    detail: `Your saved work is safe. The computer may be short of memory (${reason}).`,
    buttons: ['Try again', 'Quit'],
  });
  return choice === 0;
}
