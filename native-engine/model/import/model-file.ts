import { closeSync, fstatSync, openSync, readdirSync, readFileSync, readSync } from 'node:fs';
import { z } from 'zod';

/** A fault in one of a model's files. The message is one line that names the file and the cause. */
export class ModelFileError extends Error {
  constructor(path: string, cause: string) {
    super(`Cannot read ${path}: ${cause}.`);
  }
}

function causeOf(error: unknown): string {
  if (error instanceof z.ZodError) {
    const [{ path, message }] = error.issues;
    return `its ${path.join('.') || 'content'} is not as expected (${message})`;
  }
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT') return 'the file is missing';
  const line = message.split('\n')[0].replace(/[.:]$/, '');
  const fromParser = (error as Error).constructor !== Error;
  return fromParser ? `it is cut short or damaged (${line})` : line;
}

export function blame(path: string, error: unknown): ModelFileError {
  return error instanceof ModelFileError ? error : new ModelFileError(path, causeOf(error));
}

/** Runs `read`, and blames `path` for whatever it throws. */
export function reading<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw blame(path, error);
  }
}

export function visibleNames(folder: string): string[] {
  return reading(folder, () => readdirSync(folder).filter((name) => !name.startsWith('.')));
}

/** A model's text files are UTF-8 by definition. */
export function readText(path: string): string {
  return reading(path, () => new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path)));
}

export function readJson<T>(path: string, schema: z.ZodType<T>): T {
  return reading(path, () => schema.parse(JSON.parse(readText(path))));
}

/** A file read by offset. */
export class BinaryFile {
  readonly size: number;
  readonly #descriptor: number;

  constructor(path: string) {
    this.#descriptor = openSync(path, 'r');
    this.size = fstatSync(this.#descriptor).size;
  }

  /** Throws unless the file reaches `end`. */
  require(end: number): void {
    if (!(end <= this.size))
      throw new Error(`it is cut short or damaged (it has ${this.size} bytes and needs at least ${end})`);
  }

  /** The result has an ArrayBuffer of its own. */
  read(offset: number, length: number): Buffer<ArrayBuffer> {
    this.require(offset + length);
    const bytes = Buffer.allocUnsafeSlow(length);
    for (let done = 0; done < length;) {
      const count = readSync(this.#descriptor, bytes, done, length - done, offset + done);
      if (count === 0) throw new Error('it was cut short while it was being read');
      done += count;
    }
    return bytes;
  }

  close(): void {
    closeSync(this.#descriptor);
  }
}

export function withBinaryFile<T>(path: string, use: (file: BinaryFile) => T): T {
  return reading(path, () => {
    const file = new BinaryFile(path);
    try {
      return use(file);
    } finally {
      file.close();
    }
  });
}
