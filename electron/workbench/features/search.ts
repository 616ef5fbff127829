import { z } from 'zod';
import { plainText, sameSegment, type Segment } from '../../formats/segment.ts';
import { action } from '../action.ts';
import { passing } from '../editing/filter.ts';
import { Pattern } from '../editing/pattern.ts';
import { replaceIn } from '../editing/replace.ts';
import { changeSegments } from '../editing/step.ts';
import { id } from '../schemas.ts';
import { findSegments, placeOf } from '../storage/segments.ts';
import type { Excerpt } from '../views.ts';

const LONGEST = 1000;

const typed = z
  .string()
  .refine((text) => text.length <= LONGEST, 'Find and replace take at most 1,000 characters.');

const search = z.object({
  text: typed.min(1),
  regex: z.boolean(),
  matchCase: z.boolean(),
  wholeWords: z.boolean(),
});

const filter = z.object({
  search: search.optional(),
  side: z.enum(['source', 'target']).optional(),
  state: z.enum(['unconfirmed', 'empty', 'draft', 'confirmed', 'reviewed', 'locked', 'unlocked']).optional(),
  origin: z.enum(['typed', 'machine', 'memory', 'imported']).optional(),
  trait: z.enum(['repeated', 'unrepeated', 'commented', 'revised']).optional(),
  segmentIds: z.array(id).readonly().optional(),
});

/** Documents in which no segment passes are left out. */
export const filterSegments = action(
  z.object({ projectId: id, filter }),
  async (context, { projectId, filter }): Promise<Excerpt[]> => {
    const found = new Map<number, number[]>();
    for await (const rows of passing(context, projectId, filter)) {
      for (const { documentId, index } of rows) {
        if (!found.get(documentId)?.push(index)) found.set(documentId, [index]);
      }
    }
    return Array.from(found, ([documentId, indexes]) => ({ documentId, indexes }));
  },
);

/** Null if it no longer exists. */
export const locateSegment = action(
  z.object({ segmentId: id }),
  ({ db }, { segmentId }) => findSegments(db, [segmentId]).map(placeOf).at(0) ?? null,
);

/** Where a search occurs in each text. The window leaves this to the workbench, which can stop a pattern. */
export const findInTexts = action(
  z.object({ search, texts: z.array(z.string()) }),
  (_, { search, texts }) => {
    const pattern = new Pattern(search);
    return pattern.limited(() => texts.map((text) => pattern.spansIn(text)));
  },
);

/**
 * Replaces in the targets of all segments that pass the filter, as one step of undo. They keep their status, and the
 * memory follows the confirmed ones. `locked` counts those that were left as they are for that reason.
 */
export const replaceText = action(
  z.object({ projectId: id, filter: filter.extend({ search }), replacement: typed }),
  async (context, { projectId, filter, replacement }) => {
    const pattern = new Pattern(filter.search);
    // All are worked out first, so that a pattern which has to be stopped changes nothing.
    const planned = new Map<number, { old: Segment; target: Segment }>();
    for await (const rows of passing(context, projectId, { ...filter, side: 'target' })) {
      pattern.limited(() => {
        for (const row of rows) {
          const old: Segment = JSON.parse(row.target);
          planned.set(row.id, {
            old,
            target: replaceIn(old, pattern.replacementsIn(plainText(old), replacement)),
          });
        }
      });
    }
    let locked = 0;
    const changed = await changeSegments(context, projectId, 'Replace', [...planned.keys()], (segment) => {
      const plan = planned.get(segment.id);
      if (segment.locked) locked++;
      if (!plan || !sameSegment(plan.old, segment.target)) return undefined;
      return { target: plan.target, status: segment.status };
    });
    return { changed, locked };
  },
);
