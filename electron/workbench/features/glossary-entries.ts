import { z } from 'zod';
import { mergeBySource, mergeEntries } from '../../formats/glossary/entry.ts';
import { action } from '../action.ts';
import { applyChange } from '../glossary/announce.ts';
import { guessFromSelection } from '../glossary/guess.ts';
import { entry, placedEntry } from '../glossary/schemas.ts';
import { id, ids, page, segment } from '../schemas.ts';
import { getGlossary } from '../storage/glossaries.ts';
import { entriesOf, entriesBySource } from '../storage/glossary-entries.ts';
import { getSegment } from '../storage/segments.ts';
import { findHits } from '../suggestions/suggestion.ts';
import type { GlossaryEntryView, GlossaryHit } from '../views.ts';

const MOST_AT_ONCE = 1000;

const span = z.object({ start: z.int().nonnegative(), end: z.int().nonnegative() }).optional();

/** In the order of their ids. */
export const listGlossaryEntries = action(
  z.object({ glossaryId: id, afterId: z.int().nonnegative(), count: page.count }),
  ({ db }, { glossaryId, afterId, count }) => entriesOf(db, glossaryId, afterId, count),
);

/** All or nothing. Returns the change that undoes it. */
export const changeGlossaryEntries = action(
  z.object({ put: z.array(placedEntry).max(MOST_AT_ONCE).readonly(), remove: ids.readonly() }),
  (context, change) => {
    for (const glossaryId of new Set(change.put.map((put) => put.glossaryId)))
      getGlossary(context.db, glossaryId);
    return applyChange(context, change);
  },
);

/**
 * One whose source the glossary already has joins that entry, and its equivalents come first. Returns the change
 * that undoes it.
 */
export const addGlossaryEntries = action(
  z.object({ glossaryId: id, entries: z.array(entry).max(MOST_AT_ONCE).readonly() }),
  (context, { glossaryId, entries }) => {
    getGlossary(context.db, glossaryId);
    const known = entriesBySource(
      context.db,
      glossaryId,
      entries.map(({ source }) => source),
    );
    const put = mergeBySource(entries).map((added) => {
      const held = known.get(added.source);
      if (!held) return { ...added, glossaryId };
      const equivalents = held.equivalents.filter((text) => !added.forbidden?.includes(text));
      const forbidden = held.forbidden?.filter((text) => !added.equivalents.includes(text));
      return { ...mergeEntries([added, { ...held, equivalents, forbidden }]), id: held.id, glossaryId };
    });
    return applyChange(context, { put, remove: [] });
  },
);

/** `text` is the target as it stands on screen. The two spans are what is selected, in the plain texts. */
export const guessGlossaryEntry = action(
  z.object({ segmentId: id, text: segment, source: span, target: span }),
  (context, { segmentId, text, ...selected }) =>
    guessFromSelection(context, getSegment(context.db, segmentId), text, selected),
);

/** Needs no model. */
export const findGlossaryHits = action(
  z.object({ segmentId: id }),
  ({ db, desk }, { segmentId }): GlossaryHit[] => {
    const { projectId, source } = getSegment(db, segmentId);
    return findHits(source, desk.glossaryIndex(projectId)).map(({ start, end, entry }) => ({
      ...(entry as GlossaryEntryView),
      start,
      end,
    }));
  },
);
