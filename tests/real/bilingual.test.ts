import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openFile } from '../../electron/formats/open.ts';
import { pseudo } from '../../electron/formats/pseudo.ts';
import { plainText } from '../../electron/formats/segment.ts';
import { DATA } from '../support/data.ts';
import { testContract, translated } from '../support/filter-contract.ts';

const samples = (folder) =>
  readdirSync(join(DATA, 'formats', folder)).map((name) => [
    name,
    readFileSync(join(DATA, 'formats', folder, name)),
  ]);

for (const [name, bytes] of ['xliff12', 'xliff2', 'sdlxliff', 'mqxliff', 'po'].flatMap(samples)) {
  const file = await openFile(name, bytes);
  // Two of OASIS's samples have no text, and the whole contract would take long on the large files.
  if (file.units.length > 0 && bytes.length < 16_000) testContract(name, bytes, { runs: 1 });
  else {
    test(`${name} takes pseudo targets`, async () => {
      const { units } = await openFile(name, await translated(file, pseudo));
      const open = (all) => all.filter(({ locked }) => !locked);
      expect(open(units).map(({ target }) => plainText(target))).toEqual(
        open(file.units).map(({ source }) => plainText(pseudo(source))),
      );
    });
  }
}

// Only a return package comes back byte for byte.
for (const [name, bytes] of samples('sdlppx')) {
  const returned = await (await openFile(name, bytes)).write(new Map(), undefined);
  testContract(name, Buffer.from(returned), { runs: 1 });
}

const compiles = (input) => spawnSync('msgfmt', ['-c', '-o', '-', '-'], { input }).status === 0;

test('msgfmt accepts each pseudo-translated catalogue that it accepted before', async () => {
  const valid = samples('po').filter(([, bytes]) => compiles(bytes));
  expect(valid.length).toBeGreaterThan(3);
  for (const [name, bytes] of valid)
    expect.soft(compiles(await translated(await openFile(name, bytes), pseudo)), name).toBe(true);
});
