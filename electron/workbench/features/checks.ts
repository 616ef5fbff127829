import { z } from 'zod';
import { action } from '../action.ts';
import { causeOf } from '../cause.ts';
import { withReport } from '../checks/aside.ts';
import { examine } from '../checks/examine.ts';
import { wordsOf } from '../checks/rules/spelling.ts';
import { dismissalsOf, readChoices, storedRivals, writeChoices, writeDismissal } from '../checks/store.ts';
import { CHECK_IDS, CHECKS } from '../checks/table.ts';
import type { Context } from '../context.ts';
import { id, segment } from '../schemas.ts';
import { dictionaryFor } from '../spelling/shelf.ts';
import { getProject } from '../storage/projects.ts';
import { findSegments, getSegment } from '../storage/segments.ts';
import type { CheckSettings, Finding } from '../views.ts';

const MOST_LIVE = 100;
const REPORT_PART = 1000;

/** The folder of the dictionary that the project's spelling is checked with. */
async function dictionaryInUse({ db, layout }: Context, projectId: number): Promise<string | undefined> {
  if (readChoices(db, projectId).off.includes('spelling')) return undefined;
  return (await dictionaryFor(layout.dictionaries, getProject(db, projectId).to))?.folder;
}

/**
 * What the checks find in targets as the window has them, saved or not, by segment id.
 * If the dictionary fails, the other checks still answer, and `failure` says why.
 */
export const checkSegments = action(
  z.object({ projectId: id, segments: z.array(z.object({ segmentId: id, target: segment })).max(MOST_LIVE) }),
  async (
    context,
    { projectId, segments },
  ): Promise<{ findings: Record<number, Finding[]>; failure?: string }> => {
    const { db, desk, spelling } = context;
    const subjects = segments.flatMap(({ segmentId, target }) =>
      findSegments(db, [segmentId]).flatMap((stored) => (stored.locked ? [] : { ...stored, target })),
    );
    const dictionary = await dictionaryInUse(context, projectId);
    let failure: string | undefined;
    let unknown = new Set<string>();
    try {
      if (dictionary)
        unknown = new Set(await spelling.unknown(dictionary, projectId, subjects.flatMap(wordsOf)));
    } catch (error) {
      failure = `Spelling cannot be checked: ${causeOf(error)}`;
    }
    const { from, to } = getProject(db, projectId);
    const brief = { from, to, glossary: desk.glossaryIndex(projectId), ...readChoices(db, projectId) };
    const findings = subjects.map((subject) => [
      subject.id,
      examine(
        subject,
        brief,
        { ...storedRivals(db, subject, subject.target), unknown },
        dismissalsOf(db, subject.id),
      ),
    ]);
    return { findings: Object.fromEntries(findings), failure };
  },
);

/** Checks what is saved. The findings come in `flagged` events that bear the caller's `ticket`. */
export const checkProject = action(
  z.object({ projectId: id, documentId: id.optional(), ticket: z.string().max(64) }),
  (context, { ticket, ...scope }) => {
    const { db, jobs, launcher, layout, emit } = context;
    const { projectId } = scope;
    return jobs.start(
      { kind: 'check', subject: getProject(db, projectId).name, projectId },
      ({ signal, report }) =>
        withReport(launcher, signal, async (checker) => {
          const dictionary = await dictionaryInUse(context, projectId);
          const segments = await checker.open({ ...scope, database: layout.database, dictionary });
          for (let done = 0; done < segments; done += REPORT_PART) {
            report('Checking', done / segments);
            emit({ type: 'flagged', ticket, segments: await checker.part(done, done + REPORT_PART) });
          }
          return { kind: 'check', segments };
        }),
    );
  },
);

/** With `dismissed` false, brings the finding back. */
export const dismissFinding = action(
  z.object({ segmentId: id, key: z.string().max(64), dismissed: z.boolean() }),
  ({ db, emit }, { segmentId, key, dismissed }) => {
    writeDismissal(db, getSegment(db, segmentId).id, key, dismissed);
    emit({ type: 'checksStale' });
  },
);

export const getCheckSettings = action(
  z.object({ projectId: id }),
  async ({ db, layout }, { projectId }): Promise<CheckSettings> => {
    const { off, longest } = readChoices(db, projectId);
    const dictionary = await dictionaryFor(layout.dictionaries, getProject(db, projectId).to);
    const checks = CHECK_IDS.map((id) => ({
      id,
      title: CHECKS[id][1],
      explanation: CHECKS[id][2],
      on: !off.includes(id),
    }));
    return { checks, longest, dictionary: dictionary?.language ?? null };
  },
);

export const setCheckSettings = action(
  z.object({ projectId: id, off: z.array(z.enum(CHECK_IDS)), longest: z.int().positive().nullable() }),
  ({ db, emit }, { projectId, ...choices }) => {
    writeChoices(db, getProject(db, projectId).id, choices);
    emit({ type: 'checksStale' });
  },
);
