import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { rule, srx } from '../../support/srx.ts';
import { commandLine } from '../../support/tulka.ts';

const unit = (en, de) =>
  `<tu><tuv xml:lang="de"><seg>${de}</seg></tuv><tuv xml:lang="en"><seg>${en}</seg></tuv></tu>`;

const CODES =
  '<bpt i="1" type="bold">&lt;b&gt;</bpt>Yes<ept i="1">&lt;/b&gt;</ept><ph>{<sub>Note</sub>}</ph>';

const xliff = (...targets) =>
  `<xliff version="1.2"><file source-language="en" target-language="de"><body>${targets
    .map((target, id) => `<trans-unit id="${id}"><source>No</source><target>${target}</target></trans-unit>`)
    .join('')}</body></file></xliff>`;

const { cwd, tulka } = commandLine({
  'codes.tmx': `<tmx><body>${unit(CODES, 'Ja <x id="1"/>')}${unit(CODES, CODES).replace('<tu', '<tu tuid="7"')}</body></tmx>`,
  'scan.csv': '%PDF-1.4 a,b\n',
  'trados.tsv': 'SQLite format 3\0a\tb\n',
  'prefilled.xlf': xliff('No', 'No'),
  'translated.xlf': xliff('No', 'Nein'),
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

it('carries ids and the markup of standard tags from TMX to TMX', () => {
  tulka('convert codes.tmx copy.tmx --from en --to de');
  const [foreign, standard] = readFileSync(join(cwd, 'copy.tmx'), 'utf8').split('<tu tuid="7">');
  expect(foreign).toContain('<seg>Ja <ph x="3"/></seg>');
  expect(standard.split(`<seg>${CODES}</seg>`)).toHaveLength(3);
});

it('translates targets that repeat their sources only where all do', () => {
  expect(tulka('translate prefilled.xlf --pseudo -o -').stdout.match(/⟦Ñó⟧/g)).toHaveLength(2);
  expect(tulka('translate translated.xlf --pseudo -o -')).toMatchObject({
    stdout: xliff('No', 'Nein'),
    stderr: expect.stringContaining('nothing left to translate'),
  });
});

it('converts a glossary', () => {
  expect(tulka('convert terms.csv - --from de').stdout).toBe('München\tMunich\n');
});

it.each([
  ['pairs.tsv new.tmx', 'pairs.tsv does not name its languages. Give them with --from and --to.'],
  ['client.xml new.tmx --from en --to fr', 'client.xml: It has no units in both English and French.'],
  ['scan.csv new.tsv', 'scan.csv: It is a PDF.'],
  ['trados.tsv new.tsv', 'trados.tsv: It is a database'],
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
