import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { rule, srx } from '../../support/srx.ts';
import { commandLine } from '../../support/tulka.ts';

const unit = (en, de) =>
  `<tu><tuv xml:lang="de"><seg>${de}</seg></tuv><tuv xml:lang="en"><seg>${en}</seg></tuv></tu>`;

const { cwd, tulka } = commandLine({
  'client.xml': `<tmx><header srclang="en"/><body>\n${unit('<hi>Yes</hi>', 'Ja')}\n${unit('R&D', 'F&E')}\n</body></tmx>`,
  'terms.csv': 'en;de\nMunich;München\n',
  'pairs.tsv': 'Yes\tJa\n',
  'notes.md': 'One; two. Three.',
  'rules.srx': srx({ '.*': rule('yes', ';', '') }),
});

it('converts a memory in its own languages, and reports a bad unit', () => {
  const { status, stderr } = tulka('convert client.xml out.tsv');
  expect([status, readFileSync(join(cwd, 'out.tsv'), 'utf8')]).toEqual([0, '<1>Yes</1>\tJa\n']);
  expect(stderr).toMatch(/^client.xml, line 3: .*\nUnits: 1 written, 1 left out.\n$/);
});

it('converts a glossary', () => {
  expect(tulka('convert terms.csv - --from de').stdout).toBe('München\tMunich\n');
});

it.each([
  ['pairs.tsv new.tmx', 'pairs.tsv does not name its languages. Give them with --from and --to.'],
  ['client.xml new.tmx --from en --to fr', 'client.xml: It has no units in both English and French.'],
  ['pairs.tsv ./pairs.tsv', 'pairs.tsv is a source file.'],
])('refuses %s, and leaves nothing behind', (line, cause) => {
  const before = readdirSync(cwd);
  expect(tulka(`convert ${line}`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`tulka: ${cause}`),
  });
  expect(readdirSync(cwd)).toEqual(before);
});

it('splits by --srx', () => {
  expect(tulka('translate notes.md --pseudo --srx rules.srx -o -').stdout).toBe('⟦Óñé;⟧ ⟦ţŵó. Ţĥŕéé.⟧');
});
