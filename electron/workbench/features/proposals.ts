import { z } from 'zod';
import { action } from '../action.ts';
import { withGlossaryService } from '../glossary/aside.ts';
import { id } from '../schemas.ts';
import { getProject } from '../storage/projects.ts';
import { dismissSources } from '../storage/proposals.ts';

/** Names and recurring terms of a project that its glossaries lack. Needs no model. */
export const proposeGlossaryEntries = action(
  z.object({ projectId: id }),
  ({ db, jobs, launcher, layout }, { projectId }) =>
    jobs.start(
      { kind: 'proposals', subject: getProject(db, projectId).name, projectId },
      async ({ signal, report }) => {
        report('Looking for names and terms', null);
        const proposals = await withGlossaryService(launcher, signal, (service) =>
          service.propose(layout.database, projectId),
        );
        return { kind: 'proposals', proposals };
      },
    ),
);

/** They are not proposed for this project again. */
export const dismissProposals = action(
  z.object({ projectId: id, sources: z.array(z.string()) }),
  ({ db }, { projectId, sources }) => dismissSources(db, getProject(db, projectId).id, sources),
);
