import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Queue } from '../../../../electron/workbench/suggestions/queue.ts';

test('however the cursor jumps, every text is handed out exactly once', () => {
  const place = (at) => ({ documentId: 1 + Math.floor(at / 20), index: at % 20 });
  const step = fc.tuple(fc.nat(70), fc.constantFrom('near', 'any'), fc.boolean());
  fc.assert(
    fc.property(fc.array(fc.nat(40), { maxLength: 60 }), fc.array(step), (texts, steps) => {
      const queue = new Queue(texts.map((textId, at) => ({ ...place(at), textId })));
      const taken = steps.flatMap(([at, reach, finished]) => {
        queue.moveTo(place(at));
        const batch = queue.take(reach, 3);
        if (finished) queue.finish(batch);
        return batch;
      });
      taken.push(...queue.take('any', Infinity));
      expect(taken.toSorted()).toEqual([...new Set(texts)].sort());
      queue.finish(taken);
      expect(queue.waiting).toBe(0);
    }),
  );
});
