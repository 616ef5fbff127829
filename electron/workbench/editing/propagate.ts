import type { Context } from '../context.ts';
import { adaptTags, taggedAlike } from '../memory/adapt-tags.ts';
import { inTurn } from '../slices.ts';
import { openRepeats, type StoredSegment } from '../storage/segments.ts';
import { engineText } from '../suggestions/suggestion.ts';
import type { Step } from './step.ts';

/**
 * Copies a confirmed target into its repeats as a draft, as part of the step that confirmed it. It passes over
 * what was confirmed, typed or imported, and sources with other tags, where the memory's match waits instead.
 */
export function propagate({ db, closing }: Context, step: Step, confirmed: StoredSegment): Promise<void> {
  const entry = { ...confirmed, targetText: engineText(confirmed.target) };
  return inTurn(db, async () => {
    if (!entry.targetText || closing.aborted) return;
    await step.writeAll(openRepeats(db, confirmed), ({ source, status, origin }) => {
      const isFree =
        status === 'empty' || (status === 'draft' && (origin === 'machine' || origin === 'memory'));
      if (!isFree || !taggedAlike(source, confirmed.source)) return undefined;
      return { target: adaptTags(entry, source), status: 'draft', origin: 'memory' };
    });
  });
}
