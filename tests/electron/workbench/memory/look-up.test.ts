import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseTagged } from '../../../../electron/formats/notation.ts';
import { approve } from '../../../../electron/workbench/memory/entry.ts';
import { exampleSource } from '../../../../electron/workbench/memory/look-up.ts';
import { wordDiff } from '../../../../electron/workbench/memory/words.ts';
import { scratchDatabase } from '../../../../electron/workbench/storage/database.ts';
import { insertMemory } from '../../../../electron/workbench/storage/memories.ts';

function memoryOf(...pairs) {
  const db = scratchDatabase();
  const id = insertMemory(db, 'test', { from: 'en', to: 'de' });
  for (const [source, target, withheldBy] of pairs)
    approve(db, id, { source: parseTagged(source), target: parseTagged(target) }, withheldBy);
  return { examples: exampleSource(db, id) };
}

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
