import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listFrom, listText } from '../../renderer/glossary/fields.ts';
import { findProblems } from '../../renderer/glossary/problems.ts';
import { sorter } from '../../renderer/glossary/sheet.ts';

test.each([
  ['a=x a=x', '0 duplicate wins, 1 duplicate'],
  ['a=x a=x a=y', '0 conflict wins, 1 duplicate, 2 conflict'],
  ['Server=x server=x', '0 duplicate wins, 1 duplicate'],
  ['Turkey=Türkei turkey=Pute b=x', ''],
  ['a=x=x', '0 contradiction'],
])('the problems of %s', (written, expected) => {
  const entries = written.split(' ').map((entry, id) => {
    const [source, equivalent, ...forbidden] = entry.split('=');
    return { id, glossaryId: 1, source, equivalents: [equivalent], forbidden };
  });
  const found = [...findProblems(entries)].map(
    ([id, { type, wins }]) => `${id} ${type}${wins ? ' wins' : ''}`,
  );
  expect(found.sort().join(', ')).toBe(expected);
});

test('a list comes back from its field as it was', () => {
  const item = fc.string({ unit: fc.constantFrom('a', ';', '\\'), minLength: 1, maxLength: 4 });
  fc.assert(fc.property(fc.array(item), (items) => void expect(listFrom(listText(items))).toEqual(items)));
});

test('sorts as the language does, with empty cells last, also after an edit', () => {
  const sort = sorter<string>();
  const column = { title: '', width: '', language: 'de', value: (row) => row };
  expect(sort(['Zug', '', 'Öl', 'b10', 'b9'], column, 1)).toEqual(['b9', 'b10', 'Öl', 'Zug', '']);
  expect(sort(['Zug', '', 'Axt'], column, -1)).toEqual(['Zug', 'Axt', '']);
});
