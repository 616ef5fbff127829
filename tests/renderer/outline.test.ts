import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Outline } from '../../renderer/editor/outline.ts';

test('lines, numbers and neighbours agree with a plain listing of headings and the segments shown', () => {
  fc.assert(
    fc.property(fc.array(fc.array(fc.boolean(), { maxLength: 4 }), { maxLength: 5 }), (passes) => {
      const documents = passes.map(({ length }, order) => ({ id: 10 - order, segments: length }));
      const all = documents.flatMap(({ id }, order) =>
        passes[order].map((_, index) => ({ documentId: id, index })),
      );
      const shown = passes.flat().flatMap((isShown, at) => (isShown ? at + 1 : []));
      const excerpts = new Outline(documents).excerptsOf(shown.toReversed());
      const lines = excerpts.flatMap(({ documentId, indexes }) =>
        [-1, ...indexes].map((index) => ({ documentId, index })),
      );
      const outline = new Outline(documents, excerpts);

      expect(outline).toMatchObject({ lines, shown, segments: all.length });
      expect(new Outline(documents).lines).toHaveLength(all.length + documents.length);
      for (let number = 0; number <= all.length + 1; number++)
        expect(outline.atNumber(number)).toEqual(all[number - 1]);
      all.forEach((position, at) => {
        expect(outline.numberOf(position)).toBe(at + 1);
        expect(lines[outline.lineOf(position)]).toEqual(shown.includes(at + 1) ? position : undefined);
        expect(outline.beside(at + 1, 1)).toBe(shown.find((number) => number > at + 1));
        expect(outline.beside(at + 1, -1)).toBe(shown.findLast((number) => number < at + 1));
      });
    }),
  );
});

test('a removed document’s segments have no number', () => {
  expect(new Outline([{ id: 1, segments: 3 }]).numberOf({ documentId: 2, index: 0 })).toBeUndefined();
});
