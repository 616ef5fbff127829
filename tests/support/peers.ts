import { execFileSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { DEV_CACHE } from './data.ts';

const PEERS = [
  'torch==2.16.0',
  'transformers==5.27.1',
  'peft==0.22.0',
  'sentencepiece==0.2.3',
  'protobuf==7.37.1',
  'sacremoses==0.2.0',
  'ctranslate2==4.9.5',
  'sacrebleu==2.6.0',
];

/** Runs a program with its output on standard error, where it cannot mix with results. */
export function runAside(program: string, args: string[]) {
  execFileSync(program, args, { stdio: ['ignore', 2, 2] });
}

/** A Python that has the tools we compare with. The first call installs them, which takes minutes. */
export function peersPython() {
  const folder = join(DEV_CACHE, 'peers');
  const windows = process.platform === 'win32';
  const python = join(folder, windows ? 'Scripts/python.exe' : 'bin/python');
  if (existsSync(folder)) return python;
  try {
    runAside(windows ? 'python' : 'python3', ['-m', 'venv', folder]);
    runAside(python, ['-m', 'pip', 'install', '--quiet', ...PEERS]);
  } catch (error) {
    rmSync(folder, { recursive: true, force: true });
    throw error;
  }
  return python;
}
