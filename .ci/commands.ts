import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

export const AS_ROOT = process.getuid?.() === 0;
export const MODULES = join(import.meta.dirname, '..', 'node_modules');
export const ELECTRON_VITE = [process.execPath, join(MODULES, 'electron-vite', 'bin', 'electron-vite.js')];

/** Ends the script with one line. */
export function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

/** Runs a command in this terminal, and ends the script if it fails. */
export function run(...[command, ...args]: string[]): void {
  const { status, error } = spawnSync(command, args, { stdio: 'inherit' });
  if (error) fail(`Cannot run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}
