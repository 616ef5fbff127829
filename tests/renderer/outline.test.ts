import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Outline } from '../../renderer/editor/outline.ts';

test('lines and numbers agree with a plain listing of headings and segments', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(4), { maxLength: 5 }), (sizes) => {
      const documents = sizes.map((segments, order) => ({ id: 10 - order, segments }));
      const lines = documents.flatMap(({ id, segments }) =>
        Array.from({ length: segments + 1 }, (_, at) => ({ documentId: id, index: at - 1 })),
      );
      const segments = lines.filter(({ index }) => index >= 0);
      const outline = new Outline(documents);

      expect([outline.lines, outline.segments]).toEqual([lines.length, segments.length]);
      for (let at = -1; at <= lines.length; at++) {
        expect(outline.atLine(at)).toEqual(lines[at]);
        expect(outline.atNumber(at + 1)).toEqual(segments[at]);
      }
      lines.forEach((position, line) => expect(outline.lineOf(position)).toBe(line));
      segments.forEach((position, at) => expect(outline.numberOf(position)).toBe(at + 1));
    }),
  );
});

test('a removed document’s segments have no number', () => {
  expect(new Outline([{ id: 1, segments: 3 }]).numberOf({ documentId: 2, index: 0 })).toBeUndefined();
});
