// How well sentences are aligned, in documents of --lines lines of the corpora with sentences dropped and merged.
import { parseArgs } from 'node:util';
import { alignSpoilt } from '../support/spoilt-documents.ts';
import { pairsOf } from './memory-units.ts';

const { values } = parseArgs({
  options: { set: { type: 'string', default: 'test' }, lines: { type: 'string', default: '200' } },
});
const SETS = {
  dev: ['libreoffice-help-en-de/dev de', 'libreoffice-help-en-zh/dev zh', 'wmt-en-lt/newsdev2019 lt'],
  test: [
    ...['de', 'tr', 'zh'].map((to) => `libreoffice-help-en-${to}/test ${to}`),
    ...['de', 'lt', 'tr', 'ar', 'zh', 'ja'].map((to) => `ntrex/test ${to}`),
  ],
};
const lines = Number(values.lines);
const percent = (part: number, whole: number) => `${((100 * part) / whole).toFixed(1)}%`;

for (const set of SETS[values.set]) {
  const [name, to] = set.split(' ');
  const pairs = pairsOf([name], 'en', to);
  const total = { wanted: 0, given: 0, wrong: 0, doubted: 0, caught: 0 };
  const start = performance.now();
  for (let at = 0; at < pairs.length; at += lines) {
    for (const [key, count] of Object.entries(alignSpoilt(pairs.slice(at, at + lines), at + 1)))
      total[key] += count;
  }
  const { wanted, given, wrong, doubted, caught } = total;
  console.log(
    `${set}: precision ${percent(given - wrong, given)}, recall ${percent(given - wrong, wanted)},`,
    `marked ${percent(doubted, given)} with ${percent(caught, wrong)} of the wrong,`,
    `${((performance.now() - start) / 1000).toFixed(1)} s`,
  );
}
