import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { writeTinyModel } from '../../support/tiny-model.ts';
import { commandLine } from '../../support/tulka.ts';

const pairs = (count) => Array.from({ length: count }, (_, n) => `The house ${n}\tDas Haus ${n}\n`).join('');

const { cwd, tulka } = commandLine({
  en: 'The house 1\n\nThe house 2\nThe <1>house</1> 1\n',
  de: 'Das Heim 1\n\nDas Heim 2\nDas <1>Heim</1> 1\n',
  'first.tsv': 'The house 1\tDas Heim 1\n',
  'few.tsv': pairs(19),
  'right.tsv': pairs(20),
});
writeTinyModel(join(cwd, 'tiny'), { dictionary: { The: 'Das', house: 'Haus' } });
const MODEL = '--from en --to de --model tiny';

it('replays: each suggestion comes before its confirm, and learning can be turned off', () => {
  expect(tulka(`replay en de ${MODEL}`).stdout).toMatch(/^Das Haus 1\n\nDas \w+ 2\nDas <1>Heim<\/1> 1\n$/);
  expect(tulka(`replay en de ${MODEL} --no-learning`).stdout).toBe(
    'Das Haus 1\n\nDas Haus 2\nDas <1>Haus</1> 1\n',
  );
  expect(existsSync(join(cwd, 'home/tulka.db'))).toBe(false);
});

it('translates with memories, of which the first has priority', () => {
  const { stdout } = tulka(
    `translate - --lines ${MODEL} --memory first.tsv --memory few.tsv`,
    'The house 1\n',
  );
  expect(stdout).toBe('Das Heim 1\n');
});

it('retrains into a folder that works as a model, and keeps the base model where it cannot be bettered', () => {
  const { status, stderr } = tulka(`retrain right.tsv ${MODEL} -o out`);
  expect(stderr).toMatch(/Trained on 16 pairs\. On 4 held out.*\n.*base model, unchanged/);
  expect(status).toBe(0);
  expect(readdirSync(join(cwd, 'out')).filter((name) => name.startsWith('.'))).toEqual([]);
  expect(tulka('translate - --lines --from en --to de --model out', 'The house').stdout).toBe('Das Haus\n');
});

it.each([
  ['few.tsv -o few', 'needs 20 different pairs, and few.tsv has 19'],
  ['absent.tsv -o few', 'absent.tsv cannot be read'],
  ['right.tsv -o tiny', 'tiny exists and was not made by retrain'],
])('refuses to retrain %s', (rest, message) => {
  expect(tulka(`retrain ${rest} ${MODEL}`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
});
