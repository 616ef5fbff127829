import type { App } from '../app/app.svelte.ts';
import type { Command } from '../commands/command.ts';
import ExportDialog from '../editor/ExportDialog.svelte';
import type { Session } from '../editor/session.svelte.ts';
import { fileName } from '../text/format.ts';
import ReviewDialog from './ReviewDialog.svelte';

async function showExport(session: Session, app: App, initialForm: 'translation' | 'docx'): Promise<void> {
  await session.flush();
  if (session.project.documents.length > 0) app.open(ExportDialog, { session, initialForm });
  else app.notices.tell('There is nothing to export. Add a document first.');
}

export const EXCHANGE_COMMANDS = {
  export: {
    title: 'Export…',
    menu: 'file',
    shortcut: 'Mod+E',
    scope: 'project',
    run: (session, app) => showExport(session, app, 'translation'),
  },
  'export-review': {
    title: 'Export for review…',
    menu: 'file',
    scope: 'project',
    run: (session, app) => showExport(session, app, 'docx'),
  },
  'take-review': {
    title: 'Take back a review…',
    menu: 'file',
    scope: 'project',
    async run(session, app) {
      const [path] = await tulka.chooseToOpen('review');
      if (!path) return;
      await session.flush();
      const review = await app.jobs.result<'review'>(
        app.api.readReview({ projectId: session.project.id, path }),
      );
      if (!review || app.session !== session) return;
      const name = fileName(path);
      if (review.findings.length > 0) app.open(ReviewDialog, { session, name, review });
      else app.notices.tell(`${name} has no edits or comments that the project lacks.`);
    },
  },
} satisfies Record<string, Command>;
