import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { bleu } from '../../native-engine/metrics/bleu.ts';
import { chrf } from '../../native-engine/metrics/chrf.ts';
import { corpus, DATA } from '../support/data.ts';

const published = readFileSync(join(DATA, 'corpora/scorer-wmt22/published-scores.tsv'), 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split('\t'));

it.each(published)('reproduces WMT22 %s %s %s', (pair, system, metric, score) => {
  const language = pair.split('-')[1];
  const [name, set] = metric.split('-');
  const file = (part) => corpus(`scorer-wmt22/${pair}.${part}.${language}`);
  const references = (set === 'all' ? ['A', 'B'] : [set]).map((letter) => file(`ref${letter}`));
  expect({ bleu, chrf }[name](file(`hyp-${system}`), references, language)).toBeCloseTo(Number(score), 2);
});
