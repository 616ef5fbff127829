import { expect, test } from 'vitest';
import { pairsOf } from '../bench/memory-units.ts';
import { alignSpoilt } from '../support/spoilt-documents.ts';

test.each(['de', 'ja'])('news with sentences dropped and merged is aligned from English into %s', (to) => {
  const { wanted, given, wrong } = alignSpoilt(pairsOf(['ntrex/test'], 'en', to).slice(0, 300), 1);
  expect((given - wrong) / Math.max(given, wanted)).toBeGreaterThan(0.88);
});
