// Builds the app and runs the tests that need no data set and no model.
import { join } from 'node:path';
import { AS_ROOT, ELECTRON_VITE, MODULES, run } from './commands.ts';
import { getElectron } from './electron.ts';
import { HEADLESS, requireSystem } from './system.ts';

requireSystem(await getElectron(), {
  ...(HEADLESS && { 'xvfb-run': 'xvfb', xauth: 'xauth' }),
  // Only one test needs it, so it is not worth stopping anyone who cannot have it installed.
  ...(AS_ROOT && { strace: 'strace' }),
});
run(...ELECTRON_VITE, 'build', '--logLevel=warn');

const display = HEADLESS ? ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1600x1000x24'] : [];
const vitest = [process.execPath, join(MODULES, 'vitest', 'vitest.mjs')];
run(...display, ...vitest, 'run', '--project=unit', '--project=e2e', ...process.argv.slice(2));
