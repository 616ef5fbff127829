import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { canonicalLanguage, isSingleLanguage } from '../../text/languages.ts';
import { readText } from './model-file.ts';

/** The codes in a list such as `de+nl` or `deu nld`. Empty if any stands for a group, such as `gmw` or `ROMANCE`. */
export function statedLanguages(list: string | null | undefined): string[] {
  const codes = list?.match(/[^\s+,]+/g) ?? [];
  return codes.every(isSingleLanguage) ? canonicalCodes(codes) : [];
}

function canonicalCodes(codes: readonly string[]): string[] {
  return [...new Set(codes.flatMap((code) => canonicalLanguage(code) ?? []))];
}

/** The languages that an OPUS-MT README lists, in a line such as `* source language(s): eng`. */
export function readmeLanguages(folder: string): { from: string[]; to: string[] } {
  const path = join(folder, 'README.md');
  const readme = existsSync(path) ? readText(path) : '';
  const listed = (side: string): string[] => {
    // A release's README also describes the releases before it, oldest first.
    const lines = [
      ...readme.matchAll(new RegExp(String.raw`^ *[*-] +${side} language(?:s|\(s\))?:(.*)$`, 'gim')),
    ];
    const list = lines.at(-1)?.[1] ?? '';
    const codes = list.match(/[^\s+,]+/g) ?? [];
    return codes.length > 1 ? canonicalCodes(codes) : statedLanguages(list);
  };
  return { from: listed('source'), to: listed('target') };
}
