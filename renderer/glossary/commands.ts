import type { App } from '../app/app.svelte.ts';
import type { Command } from '../commands/command.ts';
import { plainText } from '../editor/runs.ts';
import type { Session } from '../editor/session.svelte.ts';
import AddEntry from './AddEntry.svelte';
import { importGlossaries, loadGlossaries } from './files.ts';
import NewGlossary from './NewGlossary.svelte';
import SegmentTerms from './SegmentTerms.svelte';
import { selectedIn } from './selection.ts';
import { wantedFor } from './verdicts.ts';

function insertTerm({ hits, editor }: Session): void {
  const text = plainText(editor?.content ?? []).toLowerCase();
  const choices = hits.map(wantedFor).filter(({ length }) => length > 0);
  const unused = choices.find((terms) => !terms.some((term) => text.includes(term.toLowerCase())));
  const term = (unused ?? choices.at(0))?.[0];
  if (term) editor?.insert([term]);
}

function addEntry(session: Session, app: App): void {
  const selected = selectedIn(session);
  if (selected) app.open(AddEntry, { session, selected });
}

async function showProposals(_session: Session, app: App): Promise<void> {
  app.glossaries.chosen = 'proposals';
  await app.show('glossary');
}

export const GLOSSARY_COMMANDS = {
  'insert-term': {
    title: 'Insert glossary term',
    menu: 'segment',
    shortcut: 'Mod+G',
    scope: 'segment',
    run: insertTerm,
  },
  'add-entry': {
    title: 'Add glossary entry…',
    menu: 'segment',
    shortcut: 'Mod+Shift+T',
    scope: 'segment',
    run: addEntry,
  },
  'segment-terms': {
    title: 'Insert or edit a term of this segment…',
    menu: 'segment',
    shortcut: 'Mod+Shift+E',
    scope: 'segment',
    run: (session, app) => app.open(SegmentTerms, { session }),
  },
  'load-glossary': {
    title: 'Load glossary…',
    menu: 'file',
    scope: 'project',
    run: async ({ project }, app) => loadGlossaries(app, project.id, await tulka.chooseToOpen('glossary')),
  },
  'import-glossary': {
    title: 'Import glossary with a preview…',
    menu: 'file',
    scope: 'app',
    run: async (app) => importGlossaries(app, await tulka.chooseToOpen('glossary')),
  },
  'new-glossary': {
    title: 'New glossary…',
    menu: 'file',
    scope: 'app',
    run: (app) => app.open(NewGlossary, {}),
  },
  'propose-entries': {
    title: 'Propose glossary entries',
    menu: 'tools',
    scope: 'project',
    run: showProposals,
  },
} satisfies Record<string, Command>;
