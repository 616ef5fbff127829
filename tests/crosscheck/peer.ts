import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEV_CACHE } from '../support/data.ts';
import type { Reference } from '../support/parity.ts';
import { peersPython, runAside } from '../support/peers.ts';
import { realModel } from '../support/real-models.ts';

const CACHE = join(DEV_CACHE, 'crosscheck');
/** A release whose wheel still holds the OPUS-MT converter. It is read, not installed. */
const CONVERTER = 'transformers==4.46.3';

/** The path of what a script makes of `input`. It runs only if it or its input has changed. */
function cached(script: string, input: string, argsFor: (output: string) => string[]) {
  const path = join(import.meta.dirname, script);
  const output = join(
    CACHE,
    createHash('sha256').update(readFileSync(path)).update(input).digest('hex').slice(0, 16),
  );
  if (existsSync(output)) return output;
  const partial = `${output}.partial`;
  mkdirSync(CACHE, { recursive: true });
  rmSync(partial, { recursive: true, force: true });
  runAside(peersPython(), [path, ...argsFor(partial)]);
  renameSync(partial, output);
  return output;
}

/** Starting Python takes seconds, so several requests can go together. */
export function askAll<T>(requests: object[]): T[] {
  const json = JSON.stringify(requests);
  const answer = cached('reference.py', json, (output) => {
    writeFileSync(output, json);
    return [output, output];
  });
  return JSON.parse(readFileSync(answer, 'utf8'));
}

const ask = <T>(request: object) => askAll<T>([request])[0];

type Sentences =
  { sources: number[][]; targets: number[][] } | { sources: string[]; targets: string[]; prefix: string };

export function transformersReference(folder: string, sentences: Sentences, limit: number): Reference {
  return ask({ task: 'run', folder, limit, ...sentences });
}

export const sentencePieceSplit = (file: string, lines: string[]) =>
  ask<string[][]>({ task: 'split', file, lines });

/** A folder that holds one random model in each format. */
export async function randomMarian(size: 'base' | 'big') {
  const tokenizer = await realModel('marian-multi30k-en-de');
  return cached('random_marian.py', size, (output) => {
    const wheels = join(CACHE, 'converter');
    runAside(peersPython(), ['-m', 'pip', 'download', '--quiet', '--no-deps', '--dest', wheels, CONVERTER]);
    return [size, tokenizer, join(wheels, readdirSync(wheels)[0]), output];
  });
}
