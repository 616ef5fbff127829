import { causeOf } from '../workbench/cause.ts';

const CLEAR_LINE = '\r\x1b[K';

/** A reader that has had enough, such as `head`, ends the command quietly. */
export function watchStreams(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit(0);
    fail(`The output cannot be written: ${causeOf(error)}`);
  });
  process.stderr.on('error', () => {});
}

/** Writes results to standard output, and waits for a slow reader. */
export function write(data: string | Uint8Array): Promise<void> {
  return new Promise((resolve) => process.stdout.write(data, () => resolve()));
}

export function joinLines(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join('');
}

/** Writes one line to standard error, in place of any progress. */
export function report(message: string): void {
  process.stderr.write(
    `${process.stderr.isTTY ? CLEAR_LINE : ''}${message.trim().replace(/\s*\n\s*/g, ' ')}\n`,
  );
}

/** Shows a passing state on standard error, if that is a terminal. An empty one clears it. */
export function showProgress(state: string): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + state);
}

export function fail(error: unknown): never {
  report(`tulka: ${causeOf(error)}`);
  process.exit(1);
}
