import type { Command } from '../commands/command.ts';
import ExportDialog from '../editor/ExportDialog.svelte';

export const EXCHANGE_COMMANDS = {
  export: {
    title: 'Export…',
    shortcut: 'Mod+E',
    scope: 'project',
    async run(session, app) {
      await session.flush();
      if (session.project.documents.length > 0) app.open(ExportDialog, { session });
      else app.notices.tell('There is nothing to export. Add a document first.');
    },
  },
} satisfies Record<string, Command>;
