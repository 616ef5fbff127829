import { tick } from 'svelte';
import type { App } from '../app/app.svelte.ts';
import type { Command } from '../commands/command.ts';
import type { Session } from '../editor/session.svelte.ts';
import CheckChoices from './CheckChoices.svelte';
import ReportDialog from './ReportDialog.svelte';
import SpellingDialog from './SpellingDialog.svelte';
import { correctNext } from './underlines.svelte.ts';

async function checkSpelling({ row, project }: Session, app: App): Promise<void> {
  const { checks, notices } = app;
  const settings = await app.api.getCheckSettings({ projectId: project.id });
  if (settings.dictionary === null) return app.open(SpellingDialog, {});
  if (settings.checks.some(({ id, on }) => id === 'spelling' && !on))
    return app.open(CheckChoices, { projectId: project.id });
  if (!row) return;
  await checks.check([row]);
  await tick();
  if (checks.failure) notices.fail(checks.failure);
  else if (!checks.view || !correctNext(app, row, checks.view))
    notices.tell('No word in this segment is misspelt.');
}

async function dismissFirst({ row }: Session, { checks, notices }: App): Promise<void> {
  if (!row) return;
  await checks.check([row]);
  const finding = checks.open(row).at(0);
  if (finding) await checks.dismiss(row, finding);
  notices.tell(finding ? `Dismissed: ${finding.message}` : 'This segment has no finding to dismiss.');
}

export const CHECK_COMMANDS = {
  'check-report': {
    title: 'Check report',
    menu: 'tools',
    shortcut: 'F8',
    scope: 'project',
    run: (session, app) => session.idle().then(() => app.open(ReportDialog, { session })),
  },
  'check-spelling': {
    title: 'Correct spelling',
    menu: 'tools',
    shortcut: 'F7',
    scope: 'segment',
    run: checkSpelling,
  },
  'dismiss-finding': {
    title: 'Dismiss finding',
    menu: 'segment',
    shortcut: 'Mod+Shift+D',
    scope: 'segment',
    run: dismissFirst,
  },
  'check-settings': {
    title: 'Choose checks…',
    menu: 'tools',
    scope: 'project',
    run: ({ project }, app) => app.open(CheckChoices, { projectId: project.id }),
  },
  dictionaries: {
    title: 'Spelling dictionaries and my words…',
    menu: 'tools',
    scope: 'app',
    run: (app) => app.open(SpellingDialog, {}),
  },
} satisfies Record<string, Command>;
