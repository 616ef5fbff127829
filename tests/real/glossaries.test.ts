import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readGlossary } from '../../electron/formats/glossary/read.ts';
import { writeGlossary } from '../../electron/formats/glossary/write.ts';
import { GlossaryIndex } from '../../native-engine/entities/glossary-index.ts';
import { judge } from '../../native-engine/entities/judge.ts';
import { proposeEntries } from '../../native-engine/entities/mining/propose.ts';
import { corpus, DATA } from '../support/data.ts';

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

test('what a memory proposes for a manual is what its translators wrote', () => {
  const languages = { from: 'en', to: 'de' };
  const read = (name) => corpus(`libreoffice-help-en-de/${name}`);
  const [sources, references, targets] = [read('dev.en'), read('dev.de'), read('train.de')];
  const pairs = read('train.en').map((source, at) => [source, targets[at]] as const);
  const evidence = { sources: [...new Set(sources)], pairs, corrected: [] };
  const proposals = proposeEntries(evidence, new GlossaryIndex([], languages), new Set());
  const entries = proposals.flatMap(({ source, translation }) =>
    translation ? { source, equivalents: [translation.equivalent] } : [],
  );
  const index = new GlossaryIndex(entries, languages);
  const verdicts = Map.groupBy(
    sources.flatMap((source, at) => judge(source, { text: references[at] }, index)),
    ({ entry }) => entry,
  );
  const borneOut = [...verdicts.values()].filter(
    (hits) => 2 * hits.filter(({ verdict }) => verdict === 'right').length >= hits.length,
  );
  console.log(entries.map(({ source, equivalents }) => `${source} = ${equivalents}`).join('; '));
  console.log(`${proposals.length} proposals, ${entries.length} translated, ${borneOut.length} borne out`);
  expect(entries.length).toBeGreaterThan(250);
  expect(borneOut.length / entries.length).toBeGreaterThan(0.8);
});
