import { extname } from 'node:path';

/** In small letters, without the dot. */
export function extensionOf(path: string): string {
  return extname(path).slice(1).toLowerCase();
}

/** The error with the file's name before its message. */
export function faultIn(name: string, cause: unknown): Error {
  return new Error(`${name}: ${(cause as Error).message}`, { cause });
}
