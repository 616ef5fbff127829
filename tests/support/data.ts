import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';

/** Public corpora, other tools' files and a small trained model. Only tests/real and tests/bench read it. */
export const DATA = resolve(process.env.TULKA_DATA ?? join(import.meta.dirname, '../../../shared/data'));

/** Downloads that outlive a checkout: models, the Python peers, a test runtime. */
export const DEV_CACHE = process.env.TULKA_DEV_CACHE ?? join(homedir(), '.cache', 'tulka-dev');

/** The lines of a corpus file, such as `wmt-en-de/newstest2017.en`. */
export function corpus(name: string): string[] {
  const text = gunzipSync(readFileSync(join(DATA, 'corpora', `${name}.gz`))).toString();
  return text.replace(/\n$/, '').split('\n');
}

/** At most `count` lines of a corpus file, evenly spread over it. */
export function sample(name: string, count: number): string[] {
  const lines = corpus(name);
  const length = Math.min(count, lines.length);
  return Array.from({ length }, (_, index) => lines[Math.floor((index * lines.length) / length)]);
}
