import fc from 'fast-check';
import { segmentOf } from '../../electron/formats/segment.ts';

/** Whether pairs are closed in the reverse of the order that they were opened in. */
export function isWellNested(segment) {
  const open = [];
  for (const run of segment) {
    if (run.kind === 'open') open.push(run.id);
    if (run.kind === 'close' && open.pop() !== run.id) return false;
  }
  return open.length === 0;
}

/** Whether tags are numbered 1, 2, 3 in the order that they first occur. */
export const isNumberedInOrder = (segment) =>
  [...new Set(segment.flatMap((run) => run.id ?? []))].every((id, index) => id === index + 1);

const WORDS = ['One', 'two', ' ', ' ', '. ', '. The ', '? ', '\t', '\n', '猫。', '3', 'a '];

/** Sources as filters give them: well nested, with each number used once. */
export const sources = fc
  .array(fc.constantFrom(...WORDS, 'open', 'open', 'close', 'close', 'standalone'), {
    maxLength: 25,
    size: 'max',
  })
  .map((steps) => {
    const open = [];
    let id = 0;
    const runs = steps.map((step) => {
      if (step === 'open') return { kind: step, id: open[open.push(++id) - 1] };
      if (step === 'close') return open.length > 0 ? { kind: step, id: open.pop() } : '';
      return step === 'standalone' ? { kind: step, id: ++id } : step;
    });
    return segmentOf([...runs, ...open.reverse().map((id) => ({ kind: 'close', id }))]);
  });

const TEXTS = ['word', ' ', '<b>&amp;"', ']]>', '$&', 'Žąsis', '猫', '😀', 'שלום', '\u0001', '\ud800'];

/** Awkward text among tags that are moved, dropped, repeated and made up. */
export const carelessTargets = fc
  .array(
    fc.oneof(
      fc.constantFrom(...TEXTS),
      fc.record({ kind: fc.constantFrom('open', 'close', 'standalone'), id: fc.integer({ min: 1, max: 5 }) }),
    ),
    { maxLength: 16, size: 'max' },
  )
  .map(segmentOf);
