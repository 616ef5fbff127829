import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatTagged, parseTagged } from '../../../../electron/formats/notation.ts';
import { approve } from '../../../../electron/workbench/memory/entry.ts';
import { exampleSource, matchesFor } from '../../../../electron/workbench/memory/look-up.ts';
import { wordDiff } from '../../../../electron/workbench/memory/words.ts';
import { scratchDatabase } from '../../../../electron/workbench/storage/database.ts';
import { insertMemory } from '../../../../electron/workbench/storage/memories.ts';

function memoryOf(...pairs) {
  const db = scratchDatabase();
  const id = insertMemory(db, 'test', { from: 'en', to: 'de' });
  for (const [source, target, withheldBy] of pairs)
    approve(db, id, { source: parseTagged(source), target: parseTagged(target) }, withheldBy);
  const matches = (source) =>
    matchesFor(db, id, parseTagged(source)).map(
      ({ percent, target }) => `${percent} ${formatTagged(target)}`,
    );
  return { matches, examples: exampleSource(db, id) };
}

test('matches are ranked by word edit distance, also in scripts without spaces', () => {
  const { matches } = memoryOf(
    ['Open the red door now', 'a'],
    ['Open the blue door', 'b'],
    ['door red the Open', 'c'],
    ['请打开红色的门', 'd'],
    ['NEAR "OR" *', 'e'],
  );
  expect(matches('open the RED door')).toEqual(['80 a', '75 b']);
  expect(matches('请打开蓝色的门')).toEqual(['86 d']);
  expect(matches('near "or" *')).toEqual(['99 e']);
});

test('an exact match gets the tags of the segment', () => {
  const { matches } = memoryOf(['Press <1>Save</1> in Tulka<2/>', 'In Tulka <1>Speichern</1> drücken<2/>']);
  expect(matches('Press <7>Save</7> in Tulka<3/>')).toEqual(['100 In Tulka <7>Speichern</7> drücken<3/>']);
  expect(matches('Press Save in Tulka')).toEqual(['99 In Tulka Speichern drücken']);
  expect(matches('Press Save in <1>Tulka</1>')).toEqual(['99 In <1>Tulka</1> Speichern drücken']);
});

test('examples are the last approved first, and leave out what is withheld', () => {
  const { examples } = memoryOf(['A House', 'a'], ['The house', 'b'], ['A House', 'c'], ['My house', 'd', 1]);
  expect(examples.latestWith('HOUSE', 5).map(({ target }) => target)).toEqual(['c', 'b']);
  expect(examples.closest('My house', 5).map(({ target }) => target)).toEqual(['c', 'b']);
});

test('a word diff spells both texts', () => {
  const text = fc.array(fc.constantFrom('a', 'house', ' ', '.', '门', '😀')).map((parts) => parts.join(''));
  fc.assert(
    fc.property(text, text, (earlier, later) => {
      const without = (left) =>
        wordDiff(earlier, later)
          .flatMap(({ kind, text }) => (kind === left ? [] : text))
          .join('');
      expect([without('added'), without('removed')]).toEqual([earlier, later]);
    }),
  );
});
