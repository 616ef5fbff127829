import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readGlossary } from '../../electron/formats/glossary/read.ts';
import { writeGlossary } from '../../electron/formats/glossary/write.ts';
import { DATA } from '../support/data.ts';

const FOLDER = join(DATA, 'formats/tbx');
const ASTRONOMY = ['es', 'open cluster', 'cúmulo abierto'];
const TERMBASES = {
  'ltac-basic_good.tbx': ASTRONOMY,
  'ltac-min_good.tbx': ASTRONOMY,
  'okapi-ibm_tbx.tbx': ['fr', 'navigation trail', 'historique de navigation'],
  'okapi-oracle_TBX.tbx': ['pt', 'Provincial Reporting Establishment', 'Entidade de Supervisão de Província'],
  'okapi-sdl_tbx.tbx': ['de', 'accordion fold', 'Zickzackfalz'],
  'okapi-test02_win1254.tbx': ['tr', 'term with: éá and İı', 'tr term with: éá and İı'],
  'omegat-sampleTBXfile.tbx': ['hu', 'alpha smoothing factor', 'hu translation'],
  'rws-exp.tbx': ['de', 'EnTerm1', 'DeTerm1'],
  'tbxbasic-Example_Astronomy_DCT_VALID.tbx': ASTRONOMY,
  'tbxmin-Example_Astronomy_DCA_VALID.tbx': ASTRONOMY,
};

test.each(readdirSync(FOLDER))('%s is read, and survives TBX 3', async (name) => {
  const [to, ...first] = TERMBASES[name];
  const glossary = await readGlossary(name, readFileSync(join(FOLDER, name)), { from: 'en', to });
  const [{ source, equivalents }] = glossary.entries;
  expect([source, equivalents[0]]).toEqual(first);
  expect(await readGlossary(name, await writeGlossary(name, glossary, 'tbx3'), {})).toEqual(glossary);
});
