import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { openFile } from '../../electron/formats/open.ts';
import { pseudo } from '../../electron/formats/pseudo.ts';
import { DATA } from '../support/data.ts';
import { fixturesOf, partOf } from '../support/docx.ts';
import { testContract, translated } from '../support/filter-contract.ts';
import { scratch } from '../support/scratch.ts';

const samples = (folder) =>
  readdirSync(join(DATA, 'formats', folder)).map((name) => [
    name,
    readFileSync(join(DATA, 'formats', folder, name)),
  ]);

for (const [name, bytes] of samples('docx')) testContract(name, bytes, { fixtures: fixturesOf, runs: 5 });
for (const [name, bytes] of samples('xliff12')) testContract(name, bytes, { runs: 5 });

test('LibreOffice opens every pseudo-translated document, and shows no word that was left out', async () => {
  const folder = scratch();
  const paths = [];
  for (const [name, bytes] of samples('docx')) {
    paths.push(join(folder, name));
    writeFileSync(paths.at(-1), await translated(await openFile(name, bytes), pseudo));
  }
  const profile = `-env:UserInstallation=${pathToFileURL(scratch())}`;
  execFileSync('soffice', [profile, '--headless', '--convert-to', 'html', '--outdir', folder, ...paths]);
  for (const path of paths) {
    const html = readFileSync(path.replace(/docx$/, 'html'), 'utf8');
    const text = html.slice(html.indexOf('<body')).replace(/<!--.*?-->|<[^>]*>|&\w+;/gs, '');
    // LibreOffice also shows tracked deletions, which are not translated.
    const deleted =
      partOf(readFileSync(path))
        .match(/(?<=<w:delText[^>]*>)[^<]*/g)
        ?.join(' ') ?? '';
    const words = text.match(/[A-Za-z]{4,}/g) ?? [];
    expect
      .soft(
        words.filter((word) => !deleted.includes(word)),
        path,
      )
      .toEqual([]);
    expect.soft(html, path).toMatch(/⟦|<img/);
  }
});
