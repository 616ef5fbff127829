import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { scratch } from './scratch.ts';
import { writeFiles } from './tiny-model.ts';

export const TULKA = join(import.meta.dirname, '../../electron/cli/main.ts');

/** A folder that holds `files`, and a way to run the real command in it, with a data folder of its own. */
export function commandLine(files: Record<string, string | Uint8Array> = {}) {
  const cwd = writeFiles(scratch(), files);
  const env = { ...process.env, TULKA_HOME: join(cwd, 'home') };
  const tulka = (line: string, input = '') => {
    const args = [TULKA, ...line.split(' ')];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, {
      cwd,
      env,
      input,
      encoding: 'utf8',
    });
    return { status, stdout, stderr };
  };
  return { cwd, tulka };
}
