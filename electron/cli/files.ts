import { access, constants } from 'node:fs/promises';
import { basename, dirname, extname } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { decodeText } from '../formats/decode-text.ts';
import { causeOf } from '../workbench/cause.ts';
import { readChosenFile, refuseOverwriting, saveExport } from '../workbench/documents/files.ts';
import { write } from './output.ts';

function isStandardInput(path: string): boolean {
  return path === '-' || path === '/dev/stdin';
}

export function isStandardOutput(path: string): boolean {
  return path === '-' || path === '/dev/stdout';
}

/** What messages call a file. */
export function nameOf(path: string): string {
  return isStandardInput(path) ? 'Standard input' : basename(path);
}

export async function readInput(path: string): Promise<Uint8Array> {
  if (!isStandardInput(path)) return readChosenFile(path);
  if (process.stdin.readableEnded) throw new Error('Only one file can come from standard input.');
  return buffer(process.stdin);
}

export async function readLines(path: string): Promise<string[]> {
  const bytes = await readInput(path);
  try {
    const { text } = decodeText(bytes);
    const lines = text.split(text.includes('\n') ? /\r?\n/ : '\r');
    return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
  } catch (cause) {
    throw new Error(`${nameOf(path)}: ${causeOf(cause)}`, { cause });
  }
}

/** Files that belong together line by line. */
export async function readParallel(paths: readonly string[]): Promise<string[][]> {
  const files: string[][] = [];
  for (const path of paths) {
    const lines = await readLines(path);
    if (files.length > 0 && lines.length !== files[0].length) {
      throw new Error(
        `The files differ in their number of lines: ${nameOf(paths[0])} has ${files[0].length} and ${nameOf(path)} has ${lines.length}.`,
      );
    }
    files.push(lines);
  }
  return files;
}

/** Refuses, before any long work, an output that could not be saved. */
export async function checkOutput(path: string, inputs: readonly string[]): Promise<void> {
  if (isStandardOutput(path)) return;
  await refuseOverwriting(path, inputs);
  await access(dirname(path), constants.W_OK).catch((cause: unknown) => {
    throw new Error(`${basename(path)} cannot be saved: ${causeOf(cause)}`, { cause });
  });
}

/** Never replaces one of `inputs`. */
export async function writeOutput(
  path: string,
  bytes: Uint8Array | AsyncIterable<Uint8Array>,
  inputs: readonly string[],
): Promise<void> {
  if (!isStandardOutput(path)) return saveExport(path, bytes, inputs);
  for await (const piece of bytes instanceof Uint8Array ? [bytes] : bytes) await write(piece);
}

/** The name that tells a document's format. On standard input it is that of `output`, or else plain text. */
export function documentName(path: string, output = ''): string {
  return isStandardInput(path) ? nameOf(path) + (extname(output) || '.txt') : nameOf(path);
}
