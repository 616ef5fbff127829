import fc from 'fast-check';
import { expect, test } from 'vitest';
import { join, leaveOut, moveDown, moveUp, split } from '../../renderer/memory/pairs.ts';

const pairsOf = (text) =>
  text.split(' ').map((pair) => {
    const [source, target] = pair.split(':').map((side) => [...side].map((sentence) => [sentence]));
    return { source, target, doubtful: true };
  });
const spell = (pairs) => pairs.map(({ source, target }) => `${source.join('')}:${target.join('')}`).join(' ');

test.each([
  [join, 'a:A b: c:C', 0, 'ab:A c:C'],
  [split, 'ab:AB', 0, 'a:A b:B'],
  [split, 'a:A', 0, 'a: :A'],
  [moveUp, 'a:A b: c:C', 1, 'ab:A c:C'],
  [moveUp, 'ab:B', 0, 'a: b:B'],
  [moveDown, 'ab:A :B', 0, 'a:A b:B'],
  [moveDown, 'ab:A', 0, 'a:A b:'],
])('%o turns “%s” at %i into “%s”', (correct, before, at, after) => {
  expect(spell(correct(pairsOf(before), at, 'source'))).toBe(after);
});

test('no correction loses or reorders a sentence', () => {
  const step = fc.tuple(
    fc.constantFrom(join, split, moveUp, moveDown, leaveOut),
    fc.nat(),
    fc.constantFrom('source', 'target'),
  );
  fc.assert(
    fc.property(fc.array(step), (steps) => {
      const pairs = steps.reduce(
        (now, [correct, at, side]) => correct(now, at % now.length, side),
        pairsOf('a:A bc:B :C d:DE'),
      );
      expect(['source', 'target'].map((side) => pairs.flatMap((pair) => pair[side]).join(''))).toEqual([
        'abcd',
        'ABCDE',
      ]);
    }),
  );
});
