import { GlossaryIndex } from '../../native-engine/entities/glossary-index.ts';
import { judge } from '../../native-engine/entities/judge.ts';
import { proposeEntries } from '../../native-engine/entities/mining/propose.ts';
import { corpus } from '../support/data.ts';

// Prints what a memory proposes for a manual, and how much of that the manual's translators wrote.
const languages = { from: 'en', to: 'de' };
const read = (name) => corpus(`libreoffice-help-en-de/${name}`);
const [sources, references, targets] = [read('dev.en'), read('dev.de'), read('train.de')];
const pairs = read('train.en').map((source, at) => [source, targets[at]] as const);
const evidence = { sources: [...new Set(sources)], pairs, corrected: [] };
console.time('Proposing');
const proposals = proposeEntries(evidence, new GlossaryIndex([], languages), new Set());
console.timeEnd('Proposing');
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
