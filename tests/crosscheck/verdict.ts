import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const scratch = mkdtempSync(join(tmpdir(), 'tulka-crosscheck-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export function verdict(subject: string, passed: boolean, figures: string) {
  console.log(`${passed ? 'ok  ' : 'FAIL'}  ${subject}: ${figures}`);
  if (!passed) process.exitCode = 1;
}
