import { z } from 'zod';
import { action } from '../action.ts';
import { changeSegments, type Change } from '../editing/step.ts';
import { readScope, scope } from '../exchange/scope.ts';
import { LEAST_PERCENT } from '../memory/fuzzy.ts';
import { BANDS } from '../projects/bands.ts';
import { matchAll } from '../projects/match-all.ts';
import type { Matched } from '../projects/matcher.ts';
import type { StoredSegment } from '../storage/segments.ts';
import { completeSuggestions } from '../suggestions/catch-up.ts';
import { storedSuggestion } from '../suggestions/stored.ts';

const choices = z.object({
  /** The lowest match that is taken. */
  least: z.int().min(LEAST_PERCENT).max(100),
  /** Whether the model fills what the memories do not. */
  machine: z.boolean(),
  /** The lowest band that is confirmed. All else becomes a draft. */
  confirm: z.enum(['context', 'exact']).nullable(),
  /** Whether what is confirmed is locked too. */
  lock: z.boolean(),
});

/** Fills empty segments, as one step of undo. Nothing is written until all matches and translations are there. */
export const pretranslate = action(
  scope.and(choices),
  (context, { least, machine, confirm, lock, ...given }) => {
    const { db, desk, jobs } = context;
    const { project, documents, subject } = readScope(db, given);
    return jobs.start({ kind: 'pretranslation', subject, projectId: project.id }, async (control) => {
      const empty = new Map<number, Matched>();
      await matchAll(context, documents, { least, onlyEmpty: true }, control, (one) =>
        empty.set(one.id, one),
      );
      let model: string | undefined;
      for (const document of machine ? documents : [])
        model = await completeSuggestions(context, document, control);
      const glossary = model === undefined ? undefined : await desk.glossaries.whole(project.id);

      const filling = (segment: StoredSegment): (Change & { origin: 'memory' | 'machine' }) | undefined => {
        const { match, textId } = empty.get(segment.id) as Matched;
        // It may have been typed in, locked or split while the job ran.
        if (segment.status !== 'empty' || segment.locked || segment.textId !== textId) return undefined;
        if (!match) {
          const suggestion = glossary && storedSuggestion(db, segment, model, glossary);
          return suggestion && { target: suggestion.target, origin: suggestion.origin };
        }
        const isSure = confirm !== null && match.percent >= BANDS[confirm].least;
        return {
          target: match.target,
          origin: 'memory',
          ...(isSure && { status: 'confirmed', locked: lock }),
        };
      };
      const filled = { memory: 0, machine: 0, left: 0 };
      let done = 0;
      await changeSegments(context, project.id, 'Pre-translation', [...empty.keys()], (segment) => {
        control.signal.throwIfAborted();
        control.report('Filling in', done++ / empty.size);
        const change = filling(segment);
        if (change) filled[change.origin]++;
        else if (segment.status === 'empty') filled.left++;
        return change;
      });
      return { kind: 'pretranslation', ...filled };
    });
  },
);
