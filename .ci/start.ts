// Starts the app through electron-vite: `preview` builds it first, and `dev` follows changes to the source.
import { AS_ROOT, ELECTRON_VITE, fail, run } from './commands.ts';
import { getElectron } from './electron.ts';
import { HEADLESS, requireSystem } from './system.ts';

if (HEADLESS) fail('Tulka needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set.');
const electron = await getElectron();
requireSystem(electron);

process.env.ELECTRON_EXEC_PATH = electron;
// Terminals inside editors that are themselves built on Electron can leave this set.
delete process.env.ELECTRON_RUN_AS_NODE;
// Chromium's sandbox refuses to run as root.
const [mode, ...rest] = process.argv.slice(2);
run(...ELECTRON_VITE, mode, ...(AS_ROOT ? ['--noSandbox'] : []), ...rest);
